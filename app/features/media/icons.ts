export const MEDIA_ICONS = {
  image: 'M4 5h16v14H4zM4 16l4.5-4.5 4 4 2.5-2.5 5 4.5M15.5 9h.1',
  video: 'M3.5 6.5h12v11h-12zM15.5 10.5l5-3v9l-5-3',
  slider: 'M7 7h10v10H7zM3.5 9v6M20.5 9v6',
  theme: 'm12 4.5 8.5 4.5-8.5 4.5L3.5 9zM3.5 14l8.5 4.5 8.5-4.5',
  folder: 'M3.5 6h6l2 2.5h9v10h-17z',
  play: 'M8 5.5v13l10.5-6.5z',
  stop: 'M7 7h10v10H7z',
  copy: 'M9 9h10.5v10.5H9zM5 15V4.5h10.5',
  eraser: 'm4.5 14.5 9-9 6 6-7 7h-4zM9 10l6 6M12.5 18.5h7',
  minus: 'M5.5 12h13',
  download: 'M12 4.5v11m-4-4 4 4 4-4M4.5 19.5h15',
  share: 'M20 4 4 10.5l6.5 3 3 6.5zM10.5 13.5 20 4',
} as const;
