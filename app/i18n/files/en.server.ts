export default import.meta.glob<string>('../../../public/locales/en/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
