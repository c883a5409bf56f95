import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

const useCount = create(() => 0);

const Page = () => createElement('button', { onClick: () => useCount.setState((count) => count + 1) }, useCount());

createRoot(document.getElementById('root')).render(createElement(Page));
