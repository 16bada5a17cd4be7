export default import.meta.glob<string>('../../../public/locales/ja/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
