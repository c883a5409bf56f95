import type { ReactNode } from 'react';
import { HealDialog } from '../features/combat/HealDialog';
import { TakeDamageDialog } from '../features/combat/TakeDamageDialog';
import { TalentDialog } from '../features/combat/TalentDialog';
import { WeaponDamageDialog } from '../features/combat/WeaponDamageDialog';
import { EffectsDialog } from '../features/editor/EffectList';
import { LevelUpDialog } from '../features/editor/LevelUpDialog';
import { KeysDialog } from '../features/help/KeysDialog';
import { ReferenceDialog } from '../features/help/ReferenceDialog';
import { ThemeDialog } from '../features/help/ThemeDialog';
import { OfflineDialog } from '../features/offline/OfflineDialog';
import { PrintDialog } from '../features/print/PrintDialog';
import { OtherRollDialog } from '../features/roll/OtherRollDialog';
import { NewFoeDialog } from '../features/roster/NewFoeDialog';
import { NewHeroDialog } from '../features/roster/NewHeroDialog';
import { RosterDialog } from '../features/roster/RosterDialog';
import { ArrivalsDialog } from '../features/transfer/ArrivalsDialog';
import { PasteLinkDialog } from '../features/transfer/PasteLinkDialog';
import { ShareDialog } from '../features/transfer/ShareDialog';
import type { Character } from '../rules/character';
import type { OpenDialog } from '../store/screen';

const WITH_CHARACTER = {
  otherRoll: OtherRollDialog,
  talent: TalentDialog,
  weaponDamage: WeaponDamageDialog,
  heal: HealDialog,
  effects: EffectsDialog,
  levelUp: LevelUpDialog,
  share: ShareDialog,
};

const AT_ANY_TIME = {
  roster: RosterDialog,
  newHero: NewHeroDialog,
  newFoe: NewFoeDialog,
  pasteLink: PasteLinkDialog,
  print: PrintDialog,
  reference: ReferenceDialog,
  keys: KeysDialog,
  theme: ThemeDialog,
  offline: OfflineDialog,
};

const needsCharacter = (kind: string): kind is keyof typeof WITH_CHARACTER => kind in WITH_CHARACTER;

export function Dialogs({ dialog, character }: { dialog: OpenDialog; character: Character | undefined }): ReactNode {
  if (dialog.kind === 'arrivals') return <ArrivalsDialog {...dialog} />;
  if (dialog.kind === 'takeDamage') return character && <TakeDamageDialog {...dialog} character={character} />;
  const { kind } = dialog;
  if (needsCharacter(kind)) {
    const Open = WITH_CHARACTER[kind];
    return character && <Open character={character} />;
  }
  const Open = AT_ANY_TIME[kind];
  return <Open character={character} />;
}
