"""The turns of a thread, with what can be done about the newest."""

from collections.abc import Sequence

import streamlit as st

from ladle.api.cards import Card
from ladle.api.chat import EMERGENCY, PLANNER, CardLink, ChatRequest, PastTurn, Pending, Thread
from ladle.api.household import Profile
from ladle.kitchen.people import COOK
from ladle_app.cards import Shelf
from ladle_app.feedback import change
from ladle_app.look.drawing import draw, literal
from ladle_app.look.scripts import scroll_to
from ladle_app.look.words import count, need_name
from ladle_app.pages.chat.on_hand import show_on_hand
from ladle_app.visit import Conversation, Visit

# The page that shows what a tool has changed.
_FOLLOW_UPS = {
    "pantry": ("pantry", "Open the pantry"),
    "plan_meals": ("plan", "Open the plan"),
    "shopping_list": ("shopping", "Open the shopping list"),
}


def draw_request(request: ChatRequest) -> None:
    lines = [request.message] if request.message else []
    if request.photos:
        lines.append(f"Sent {count(len(request.photos), 'photo')}")
    if request.ingredients:
        lines.append(f"I also have {', '.join(request.ingredients)}")
    if request.remove_ingredients:
        lines.append(f"I don't have {', '.join(request.remove_ingredients)}")
    draw("asked", "\n".join(lines))


def draw_answer(text: str) -> None:
    if text.startswith(EMERGENCY):
        draw("emergency", EMERGENCY, text.removeprefix(EMERGENCY).strip())
    else:
        draw("answer", text)


def show_transcript(
    visit: Visit, thread: Thread | None, profile: Profile | None, *, resting: bool
) -> None:
    """`resting` is whether the stored thread's last turn is the last thing on the page."""
    reply = visit.conversation.reply
    turns = thread.turns if thread else []
    # Emergency advice is given even when its turn cannot be stored.
    unstored = reply if reply and all(turn.run_id != reply.run_id for turn in turns) else None
    if thread:
        shelf = Shelf(visit, thread.id)
        *earlier, last = turns
        for turn in earlier:
            _show_earlier(visit, shelf, turn)
        if resting and not unstored:
            with st.container(key="newest"):
                _show_newest(visit, shelf, thread, _as_replied(last, visit.conversation, profile))
        else:
            _show_earlier(visit, shelf, last)
    if unstored:
        with st.container(key="unstored"):
            draw_answer(unstored.response)
            scroll_to("unstored", occasion=unstored.run_id)


def _as_replied(turn: PastTurn, conversation: Conversation, profile: Profile | None) -> PastTurn:
    """The turn with its scaled and Spoonacular cards, for as long as their screening stands."""
    reply = conversation.reply
    if (
        reply
        and reply.run_id == turn.run_id
        and conversation.replied_for == profile
        and _screening(reply.recipes) == _screening(turn.recipes)
    ):
        whole = {"response": reply.response, "recipes": reply.recipes, "outside_recipes": []}
        return turn.model_copy(update=whole)
    return turn


def _screening(cards: Sequence[Card]) -> dict[str, object]:
    return {card.id: (card.verdict, card.cautions) for card in cards if card.in_cookbook}


def _show_earlier(visit: Visit, shelf: Shelf, turn: PastTurn) -> None:
    _draw_words(turn)
    if turn.recipes:
        label = count(len(turn.recipes), "recipe")
        with st.expander(label, key=f"recipes-{turn.run_id}", on_change="rerun"):
            if st.session_state[f"recipes-{turn.run_id}"]:
                shelf.show(turn.recipes, key=turn.run_id)
    _show_outside(visit, turn.outside_recipes, key=turn.run_id)
    _draw_author_and_tools(turn)


def _show_newest(visit: Visit, shelf: Shelf, thread: Thread, turn: PastTurn) -> None:
    _draw_words(turn)
    scroll_to("newest", occasion=turn.run_id)
    if turn.response.startswith(EMERGENCY):
        return
    for pending in thread.pending:
        _show_pending(visit, pending)
    for tool, (page, label) in _FOLLOW_UPS.items():
        if tool in turn.tools_called:
            visit.link(page, label, "arrow_forward")
    show_on_hand(visit, thread.ingredients)
    if turn.recipes:
        shelf.show(turn.recipes, key=turn.run_id)
    _show_outside(visit, turn.outside_recipes, key=turn.run_id)
    if turn.recipes and "search_recipes" in turn.tools_called:
        more = ChatRequest(message="Show me more")
        st.button("Show me more", on_click=visit.conversation.ask, args=(more,))
    _draw_author_and_tools(turn)


def _draw_words(turn: PastTurn) -> None:
    photo = "detect_ingredients" in turn.tools_called
    draw("asked", turn.message or ("Sent a photo" if photo else "Changed the foods on hand"))
    draw_answer(turn.response)


def _draw_author_and_tools(turn: PastTurn) -> None:
    author = {
        PLANNER: "Ladle's built-in planner (rules, not a language model)",
        "none": "Ladle's own rules",
    }.get(turn.model, turn.model)
    tools = f" · Tools: {', '.join(turn.tools_called)}" if turn.tools_called else ""
    draw("aside", f"Answered by {author}{tools}")


def _show_outside(visit: Visit, links: Sequence[CardLink], *, key: str) -> None:
    if links:
        with st.expander(f"{count(len(links), 'recipe')} from Spoonacular, not checked since"):
            draw("aside", "Ladle may not keep these. Opening one checks it for your table again.")
            for link in links:
                if st.button(literal(link.title), key=f"outside-{key}-{link.id}", wrap=True):
                    visit.go("cook", recipe=link.id, thread=visit.conversation.thread_id)


def _show_pending(visit: Visit, pending: Pending) -> None:
    need = need_name(pending.allergen)
    whom = "you" if pending.person.casefold() == COOK else pending.person
    with st.container(key=f"panel-pending-{pending.id}"):
        draw("note", "caution", f"Allow {need} for {whom} again? Recipes with it would be shown.")
        with st.container(horizontal=True):
            if st.button("Keep the allergy", key=f"keep-{pending.id}", type="primary"):
                with change(f"Kept: still no {need} for {whom}."):
                    visit.user.keep_allergy(pending.id)
            if st.button("Lift the allergy", key=f"lift-{pending.id}"):
                with change(f"Lifted: {need} is allowed for {whom}."):
                    visit.user.lift_allergy(pending.id)
