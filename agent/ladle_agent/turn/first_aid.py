"""What to say in an emergency. It needs no other service, which might be down."""

from ladle.api.chat import EMERGENCY
from ladle.kitchen.words import stems

_STUCK = frozenset(stems("choking choke choked chocking gagging stuck lodged"))
# With one of these, a throat that feels blocked is more likely closing.
_REACTING = frozenset(
    stems("allergy allergic swelling swollen swelled hives rash welts epipen jext adrenaline")
)
_BLOCKED = (
    "If food is stuck, give up to 5 hard back blows between the shoulder blades (a baby: face "
    "down, head low), then up to 5 abdominal thrusts (under 1 or pregnant: chest thrusts), and "
    "repeat. If they are coughing loudly or only gagging, let them cough, and never sweep the "
    "mouth blindly."
)
_CHOKING = (
    f"Call emergency services now (911, 999 or 112) if they cannot breathe, cough or cry. "
    f"{_BLOCKED}\n\nIf nothing is stuck, or there is swelling or a rash:"
)
_POISONS = frozenset(stems("poison bleach detergent descaler cleaner chemical battery weedkiller"))
_POISONED = (
    "Call emergency services now (911, 999 or 112), and say what was swallowed, with its pack to "
    "hand. Don't make them sick, and give nothing to eat or drink unless you are told to."
    "\n\nIf it was only food, and there is swelling or a rash:"
)
_MAY_BE_POISONING = (
    "Lay someone who is vomiting on their side. Let nobody eat any more of the food, and say what "
    "it was: poisoning, as by fish, mushrooms, raw beans or a home-made preserve, can look alike."
)


def first_aid(message: str) -> str:
    return f"{_steps(message)} In Australia call 000, and in New Zealand 111."


def _steps(message: str) -> str:
    """Choking, poisoning and anaphylaxis can look alike, and need different first aid."""
    words = stems(message)
    if not _STUCK.isdisjoint(words) and not _REACTING.isdisjoint(words):
        return f"{EMERGENCY}\n\n{_BLOCKED}"
    if not _STUCK.isdisjoint(words):
        return f"{_CHOKING} {EMERGENCY}"
    if not _POISONS.isdisjoint(words):
        return f"{_POISONED} {EMERGENCY}"
    return f"{EMERGENCY}\n\n{_MAY_BE_POISONING}"
