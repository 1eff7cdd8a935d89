from behave import given, then, when

from shipping import compute_shipping_cost


@given("shipping is free from {limit:d}")
def set_limit(context, limit):
    context.limit = limit


@when("an order worth {order_value:d} is placed")
def place_order(context, order_value):
    context.cost = compute_shipping_cost(order_value, context.limit)


@then("shipping costs {cost:d}")
def check_cost(context, cost):
    assert context.cost == cost, f"Expected cost {cost}, received {context.cost}"
