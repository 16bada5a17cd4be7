import { isChip, type Product } from '../../product-name';

/** The page on which a maker or its shop hands out VIA files. */
export interface MakerSite {
  readonly maker: string;
  readonly url: string;
}

interface Entry extends MakerSite {
  readonly vendorId?: number;
  /** The brands and models whose files are there. */
  readonly names: RegExp;
  /** It sells keyboards with Evision's ids, whose product names may say nothing. */
  readonly usesChipIds?: boolean;
}

const SITES: readonly Entry[] = [
  {
    maker: 'Keychron',
    url: 'https://www.keychron.com/pages/firmware-and-json-files-of-the-keychron-qmk-keyboards',
    vendorId: 0x3434,
    names: /keychron/i,
  },
  {
    maker: 'Lemokey',
    url: 'https://www.lemokey.com/pages/firmware-and-json-files-of-the-lemokey-qmk-keyboards',
    vendorId: 0x362d,
    names: /lemokey/i,
  },
  {
    maker: 'NuPhy',
    url: 'https://nuphy.com/pages/json-files-for-nuphy-keyboards',
    vendorId: 0x19f5,
    names: /nuphy/i,
  },
  {
    maker: 'Qwertykeys',
    url: 'https://www.qwertykeys.com/pages/fw',
    vendorId: 0x514b,
    names: /qwertykeys|\b(qk|neo) ?\d\d/i,
  },
  {
    maker: 'Epomaker (Cidoo, Ajazz)',
    url: 'https://epomaker.com/blogs/via-json',
    names: /epomaker|cidoo|ajazz/i,
    usesChipIds: true,
  },
  {
    maker: 'Wobkey Rainy 75',
    url: 'https://www.wobkey.com/pages/rainy_75_support',
    names: /rainy ?75/i,
    usesChipIds: true,
  },
  {
    maker: 'Wobkey Crush 80',
    url: 'https://www.wobkey.com/pages/support-for-crush-80',
    names: /crush ?80/i,
    usesChipIds: true,
  },
];

/** Where owners of this keyboard usually get its file; empty when the maker is not known. */
export function makerSitesFor(product: Product): MakerSite[] {
  const matches = [
    SITES.filter(({ names }) => names.test(product.productName)),
    SITES.filter(({ vendorId }) => vendorId === product.vendorId),
    SITES.filter(({ usesChipIds }) => usesChipIds && isChip(product)),
  ];
  return (matches.find((sites) => sites.length > 0) ?? []).map(({ maker, url }) => ({
    maker,
    url,
  }));
}
