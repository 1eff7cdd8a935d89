export const computeShippingCost = (orderValue, freeShippingThreshold) => (orderValue >= freeShippingThreshold ? 0 : 4);
