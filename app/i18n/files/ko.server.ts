export default import.meta.glob<string>('../../../public/locales/ko/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
