import { Decoder, Encoder, PacketType, type Packet } from 'socket.io-parser';

// An `up` or a `down` travels as `2down <seat> <text>`, where the seat may be empty, so that the relay passes a text on
// without reading it as JSON and writing it again. Every other packet is Socket.IO's own, which any release can read.
const HEADING = /^2(up|down) (\w*) /;

class PacketEncoder extends Encoder {
  protected override encodeAsString(packet: Packet): string {
    const [event, ...parts]: unknown[] = packet.type === PacketType.EVENT ? packet.data : [];
    const [text, seat = ''] = [parts.pop(), parts.pop()];
    const isText = (event === 'up' || event === 'down') && typeof text === 'string';
    return isText && typeof seat === 'string' && /^\w*$/.test(seat)
      ? `2${event} ${seat} ${text}`
      : super.encodeAsString(packet);
  }
}

class PacketDecoder extends Decoder {
  protected override decodeString(written: string): Packet {
    const [heading, event, seat] = HEADING.exec(written) ?? [];
    if (!heading) return super.decodeString(written);
    const text = written.slice(heading.length);
    return { type: PacketType.EVENT, nsp: '/', data: seat ? [event, seat, text] : [event, text] };
  }
}

/** The `parser` option of Socket.IO, for both the relay and the browser. */
export const PARSER = { Encoder: PacketEncoder, Decoder: PacketDecoder };
