import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';
import { toast } from '../../store/notices';

interface OfflineState {
  isReady: boolean;
  /** Present while a new release waits. Calling it reloads the page. */
  update?: () => void;
}

export const useOffline = create<OfflineState>(() => ({ isReady: __IS_SINGLE_FILE__ }));

export function keepForOffline(): void {
  if (__IS_SINGLE_FILE__ || !('serviceWorker' in navigator)) return;
  const offer = (update: () => void): void => useOffline.setState({ update });
  const activate = registerSW({
    onOfflineReady: () => toast('Ready for offline use.'),
    onNeedRefresh: () =>
      offer(() => {
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
        void activate();
      }),
    // Another tab has accepted the release. This one may be in mid-fight, so it is still only offered.
    onNeedReload: () => offer(() => location.reload()),
  });
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ isReady: true }));
}
