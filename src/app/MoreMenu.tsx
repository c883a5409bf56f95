import {
  BookOpen,
  Copy,
  Download,
  Keyboard,
  Link,
  Share2,
  SunMoon,
  Trash2,
  Upload,
  Users,
  WifiOff,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { chooseFile } from '../features/common/file-input';
import { useOffline } from '../features/offline/worker';
import { describeBackup } from '../features/transfer/SaveState';
import { useBackups } from '../store/backup';
import { selectActive, useCharacters } from '../store/characters';
import { exportAll, exportOne } from '../store/exporting';
import { duplicate, moveToTrash } from '../store/roster';
import { openDialog } from '../store/screen';
import { Menu, MenuHeading, MenuItem } from '../ui/Menu';

function Items(): ReactElement {
  const character = useCharacters(selectActive);
  const backedUpAt = useBackups((state) => state.at);
  const isReady = useOffline((state) => state.isReady);
  return (
    <>
      {character && (
        <>
          <MenuHeading>This character</MenuHeading>
          <MenuItem icon={Download} onClick={() => exportOne(character)}>
            Export to a file
          </MenuItem>
          <MenuItem icon={Share2} onClick={() => openDialog('share')}>
            Share a link
          </MenuItem>
          <MenuItem icon={Copy} onClick={() => duplicate(character.id)}>
            Duplicate
          </MenuItem>
          <MenuItem icon={Trash2} onClick={() => moveToTrash(character)}>
            Delete
          </MenuItem>
        </>
      )}
      <MenuHeading>All characters</MenuHeading>
      <MenuItem icon={Users} onClick={() => openDialog('roster')}>
        Characters and trash
      </MenuItem>
      <MenuItem icon={Download} note={describeBackup(backedUpAt)} onClick={exportAll}>
        Export all
      </MenuItem>
      <MenuItem icon={Upload} onClick={chooseFile}>
        Import a file
      </MenuItem>
      <MenuItem icon={Link} onClick={() => openDialog('pasteLink')}>
        Paste a link
      </MenuItem>
      <MenuHeading>The sheet</MenuHeading>
      <MenuItem icon={BookOpen} onClick={() => openDialog('reference')}>
        Rules at hand
      </MenuItem>
      <MenuItem icon={Keyboard} note="?" onClick={() => openDialog('keys')}>
        Keyboard shortcuts
      </MenuItem>
      <MenuItem icon={SunMoon} onClick={() => openDialog('theme')}>
        Theme
      </MenuItem>
      <MenuItem icon={WifiOff} note={isReady ? 'ready' : undefined} onClick={() => openDialog('offline')}>
        Offline use and single file
      </MenuItem>
    </>
  );
}

export const MoreMenu = (): ReactElement => (
  <Menu label="More">
    <Items />
  </Menu>
);
