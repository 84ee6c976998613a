"""Whether "this" means a recipe."""

from ladle_agent.turn.turn import Turn


def has_open_card(turn: Turn) -> bool:
    """One of the latest cards has been opened, or there was only one."""
    latest = [card.id for card in turn.state.latest_cards]
    return len(latest) == 1 or turn.state.opened_id in latest
