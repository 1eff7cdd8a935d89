def compute_shipping_cost(order_value, free_shipping_threshold):
    return 0 if order_value >= free_shipping_threshold else 4
