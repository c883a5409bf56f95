/** Runs in the page. Gives the milliseconds from an input event to the end of the first frame in which `isDone` holds. */
export function addStopwatch() {
  window.timeFrom = (type, isDone) =>
    new Promise((resolve) => {
      let [start, isSeen, isDrawn, isOver] = [undefined, false, false, false];
      function stop() {
        isOver = true;
        resolve(performance.now() - start);
      }
      // The browser may begin the next frame before it delivers a message. This is the first thing that each frame runs.
      const onFrame = () => isOver || (isDrawn ? stop() : requestAnimationFrame(onFrame));
      function begin({ timeStamp }) {
        start = timeStamp;
        requestAnimationFrame(onFrame);
        queueMicrotask(look);
      }
      addEventListener(type, begin, { once: true, capture: true });
      function look() {
        if (start === undefined || isSeen || !isDone()) return;
        isSeen = true;
        observer.disconnect();
        removeEventListener('input', look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = stop;
        requestAnimationFrame(() => {
          isDrawn = true;
          port2.postMessage(null);
        });
      }
      const observer = new MutationObserver(look);
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
      addEventListener('input', look);
    });
}
