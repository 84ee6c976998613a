"""A turn from start to end: mask, note allergies, guard, read photos, load, loop, store."""

import asyncio
import logging
import uuid
from datetime import UTC, datetime

import sqlalchemy as sa
from langchain_core.messages import ToolCall
from sqlalchemy.exc import SQLAlchemyError

from ladle.api.chat import EMERGENCY, ChatReply, ChatRequest, Metadata
from ladle.api.errors import LadleError
from ladle.api.household import HouseholdSettings
from ladle.kitchen.people import COOK, Person
from ladle.photos import prepare_photos
from ladle.telemetry import trace_id
from ladle_agent import wording
from ladle_agent.services import Services
from ladle_agent.storage import threads
from ladle_agent.storage.admission import Admission
from ladle_agent.storage.households import Household, load_household
from ladle_agent.storage.threads import StoredTurn, ThreadState
from ladle_agent.tools.allergies import needs_from
from ladle_agent.tools.diets import set_thread_diet
from ladle_agent.tools.photos import DETECT
from ladle_agent.tools.service import DeclinedError
from ladle_agent.troubleshooting import record_failures
from ladle_agent.turn.graph import Loop
from ladle_agent.turn.prompt import SUMMED_UP_TURNS
from ladle_agent.turn.reply import Emit, Reply
from ladle_agent.turn.shown import links, remember_cards
from ladle_agent.turn.steps import run_tool
from ladle_agent.turn.turn import Turn
from ladle_agent.understanding.allergies import read_allergies
from ladle_agent.understanding.emergencies import is_emergency
from ladle_agent.understanding.injection import is_injection
from ladle_agent.understanding.masking import mask_personal_data

_log = logging.getLogger(__name__)

MAX_MESSAGE_LENGTH = 8000
_NOT_KEPT = "(The rest drew on a Spoonacular recipe, which may not be stored.)"


class Chat:
    def __init__(self, services: Services, admission: Admission, loop: Loop) -> None:
        self._services = services
        self._admission = admission
        self._loop = loop

    async def answer(self, request: ChatRequest, emit: Emit = lambda _: None) -> ChatReply:
        """Run one turn. Nothing is emitted until the turn has been accepted."""
        services = self._services
        thread_id = request.thread_id or request.session_id or uuid.uuid4().hex
        try:
            turn = Turn(
                services,
                request.user_id,
                thread_id,
                message=mask_personal_data(_validated_message(request)),
                household=Household((), HouseholdSettings()),
                reply=Reply(emit, services.foods, services.metrics),
            )
            if await asyncio.to_thread(is_emergency, turn.message, services.examples):
                await self._answer_emergency(turn, request)
            else:
                await self._answer(turn, request)
        except LadleError as error:
            services.metrics.turns.labels(error.code).inc()
            error.thread_id = thread_id
            raise
        services.metrics.turns.labels(
            "degraded" if turn.failures - {"empty_search"} else "ok"
        ).inc()
        services.metrics.turn_seconds.observe(turn.reply.seconds)
        return _completed(turn, explain=request.explain)

    async def _answer(self, turn: Turn, request: ChatRequest) -> None:
        # The cook may close the page at once; what they said of allergies is kept regardless.
        noted = await asyncio.shield(_note_allergies(turn, request))
        try:
            if await asyncio.to_thread(is_injection, turn.message):
                raise DeclinedError(wording.INJECTION)
            async with self._admission.admit(turn.user_id, turn.thread_id, turn.run_id):
                await _prepare_photos(turn, request)
                await _load(turn)
                turn.progress("Reading your message")
                turn.say(noted)
                await _apply_fields(turn, request)
                if turn.photos and turn.services.settings.image_detection_mode == "pre-hook":
                    await run_tool(turn, DETECT, ToolCall(name=DETECT.name, args={}, id=None))
                if turn.message or turn.brought_foods or turn.photos:
                    await self._loop.run(turn)
                await turn.reply.close(turn.table)
                await _store(turn)
        except DeclinedError as refusal:
            raise LadleError("refused", f"{noted} {refusal}".strip()) from None

    async def _answer_emergency(self, turn: Turn, request: ChatRequest) -> None:
        """The advice comes first, and no limit or fault may stand in its way."""
        turn.say(EMERGENCY)
        try:
            turn.say(await asyncio.shield(_note_allergies(turn, request, may_ask=False)))
            async with self._admission.admit(turn.user_id, turn.thread_id, turn.run_id):
                await _load(turn)
                await _store(turn)
        except (LadleError, SQLAlchemyError):
            _log.warning("Emergency advice was given, but its turn could not be stored")


def _validated_message(request: ChatRequest) -> str:
    message = (request.message or "").strip()
    if len(message) > MAX_MESSAGE_LENGTH:
        raise LadleError(
            "too_large", f"That message is too long: I read up to {MAX_MESSAGE_LENGTH} characters."
        )
    if not (message or request.photos or request.has_fields):
        raise LadleError("bad_request", "Send a message, a photo or a list of ingredients.")
    return message


async def _note_allergies(turn: Turn, request: ChatRequest, *, may_ask: bool = True) -> str:
    """Commit each allergy in the request before any model runs. Returns what to tell the cook."""
    database, foods = turn.services.database, turn.services.foods
    turn.household = await load_household(database, turn.user_id, turn.thread_id)
    # `_load` reads the history again under the lease, since a turn may end in between.
    last = await database.read(threads.read_turns, turn.user_id, turn.thread_id, 1)
    allergies = await asyncio.to_thread(
        read_allergies,
        turn.message,
        foods,
        turn.services.examples,
        known=turn.household.people,
        guests=turn.household.guests,
        earlier=last[0].message if last else "",
    )
    sentences = []
    for told in allergies:
        needs = Person(name=told.person, allergens=told.allergens, avoid=told.avoid)
        if needs.restricted and told.is_precaution:
            sentences.append(await turn.take_precaution(needs))
        elif needs.restricted:
            sentences.append(await turn.add_needs(needs, guest=told.guest))
        elif may_ask:
            turn.asked_which_food = True
            sentences.append(wording.WHICH_FOOD)
    needs = needs_from(COOK, request.intolerances or [], foods)
    if needs.restricted:
        sentences.append(await turn.add_needs(needs, guest=True))
    return " ".join(sentences)


async def _prepare_photos(turn: Turn, request: ChatRequest) -> None:
    if request.photos:
        photos = await prepare_photos(request.photos, turn.services.settings)
        turn.photos = {f"photo-{number}": photo for number, photo in enumerate(photos, 1)}


async def _load(turn: Turn) -> None:
    services = turn.services

    def read_thread(connection: sa.Connection) -> tuple[ThreadState, list[StoredTurn]]:
        last = services.settings.max_history + SUMMED_UP_TURNS
        return (
            threads.open_thread(connection, turn.user_id, turn.thread_id),
            threads.read_turns(connection, turn.user_id, turn.thread_id, last),
        )

    async def recall_tastes() -> None:
        try:
            turn.tastes = await services.tastes.all(turn.user_id)
        except LadleError as error:
            turn.failures.add("memory_down")
            turn.reply.say_last(error.message)

    (turn.state, turn.history), _ = await asyncio.gather(
        services.database.write(read_thread), recall_tastes()
    )
    is_unnamed = turn.asked_which_food or turn.state.allergy_is_unnamed
    turn.state.allergy_is_unnamed = is_unnamed and not turn.household.has_allergies
    turn.reply.spoken_of = [turn.message, *(card.title for card in turn.state.latest_cards)]


async def _apply_fields(turn: Turn, request: ChatRequest) -> None:
    state = turn.state
    if request.ingredients or request.remove_ingredients:
        added = [mask_personal_data(name) for name in request.ingredients or []]
        turn.change_on_hand(added, request.remove_ingredients or [])
    if request.diet:
        await set_thread_diet(turn, request.diet, by_cook=True)
    if request.cuisine:
        state.cuisine, state.usual_cuisine = None, request.cuisine
    if request.meal_type:
        state.meal_type, state.usual_meal_type = None, request.meal_type
    turn.brought_foods = request.has_fields


async def _store(turn: Turn) -> None:
    remember_cards(turn)
    reply = turn.reply
    stored = StoredTurn(
        run_id=turn.run_id,
        created_at=datetime.now(UTC),
        message=turn.message,
        response=f"{reply.own_text} {_NOT_KEPT}" if turn.read_outside_recipe else reply.text,
        cards=links(reply.cards),
        tools_called=[use.name for use in turn.tool_uses],
        model=turn.model_name,
    )

    def commit(connection: sa.Connection) -> None:
        threads.store_turn(connection, turn.user_id, turn.thread_id, turn.state, stored)
        record_failures(connection, turn.failures)

    await turn.services.database.write(commit)
    for code in turn.failures:
        turn.services.metrics.failures.labels(code).inc()


def _completed(turn: Turn, *, explain: bool) -> ChatReply:
    cards = turn.reply.cards
    return ChatReply(
        thread_id=turn.thread_id,
        session_id=turn.thread_id,
        run_id=turn.run_id,
        response=turn.reply.text,
        recipes=cards,
        ingredients=turn.state.have,
        maybe=turn.maybe,
        preferences=turn.preferences,
        pending=turn.reply.pending,
        ui_actions=[
            action
            for action in turn.reply.ui_actions
            if any(card.id == action.recipe_id for card in cards)
        ],
        metadata=Metadata(
            tools_called=[use.name for use in turn.tool_uses],
            tool_calls=turn.tool_uses if explain else [],
            model=turn.model_name,
            response_time_ms=round(turn.reply.seconds * 1000),
            usage=turn.usage,
            trace_id=trace_id(),
        ),
    )
