export default import.meta.glob<string>('../../../public/locales/zh/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
