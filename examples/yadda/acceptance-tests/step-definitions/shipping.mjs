import assert from 'node:assert/strict';
import Yadda from 'yadda';
import { computeShippingCost } from '../../shipping.mjs';

export function createShippingSteps() {
  const order = {};
  return Yadda.localisation.English.library()
    .given('shipping is free from (\\d+)', (limit) => {
      order.limit = Number(limit);
    })
    .when('an order worth (\\d+) is placed', (orderValue) => {
      order.cost = computeShippingCost(Number(orderValue), order.limit);
    })
    .then('shipping costs (\\d+)', (cost) => assert.equal(order.cost, Number(cost)));
}
