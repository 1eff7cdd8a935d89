"""behave's hooks. Page objects are imported as `from pages.poll import PollPage`."""


def before_scenario(context, scenario):
    """Start the real application here, with fresh state, and stop it with `context.add_cleanup`."""
