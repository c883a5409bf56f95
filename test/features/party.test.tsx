import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { EncounterList } from '../../src/features/party/EncounterList';
import { StoreContext } from '../../src/store/context';
import { importText, profile } from '../play';

test('a long campaign lists 40 encounters, and the rest when asked', async () => {
  const store = await profile().open();
  const encounters = Array.from({ length: 45 }, (_, at) => ({ name: `Fight ${at}`, party: 'party' }));
  await importText(store, JSON.stringify({ parties: [{ id: 'party', name: 'Lanterns' }], encounters }));
  render(
    <StoreContext value={store}>
      <EncounterList party={store.saved.getState().parties.get('party')} Outlook={() => null} />
    </StoreContext>,
  );
  expect(screen.getAllByText(/^Fight/)).toHaveLength(40);
  await userEvent.click(screen.getByText('Show all 45'));
  expect(screen.getAllByText(/^Fight/)).toHaveLength(45);
});
