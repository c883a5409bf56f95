import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

const useCount = create(() => 0);

function Page() {
  const value = useCount();
  return createElement('button', { value, onClick: () => useCount.setState(value + 1) }, value);
}

createRoot(document.getElementById('root')).render(createElement(Page));
