export interface UsbIds {
  readonly vendorId: number;
  readonly productId: number;
}

/** Multiplied, not shifted: the result can pass 2³¹. */
export function toVendorProductId({ vendorId, productId }: UsbIds): number {
  return vendorId * 0x10000 + productId;
}

export function fromVendorProductId(vendorProductId: number): UsbIds {
  return { vendorId: Math.floor(vendorProductId / 0x10000), productId: vendorProductId % 0x10000 };
}

/** As `lsusb` prints them: `3434:0101`. */
export function formatUsbIds({ vendorId, productId }: UsbIds): string {
  return [vendorId, productId].map((id) => id.toString(16).padStart(4, '0')).join(':');
}
