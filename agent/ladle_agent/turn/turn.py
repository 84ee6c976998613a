"""A turn in progress: the parts that its tools work on, and what its models have done."""

import asyncio
import uuid

from ladle.api.chat import ToolUse, Usage
from ladle.api.household import HouseholdSettings
from ladle.api.kitchen import KitchenAnswers
from ladle_agent.household.households import Household
from ladle_agent.tools.context.dialogue import Dialogue
from ladle_agent.tools.context.diners import SeatedTable
from ladle_agent.tools.context.questions import Questions
from ladle_agent.tools.context.reply import Emit, Reply
from ladle_agent.tools.context.tastes import Tastes
from ladle_agent.tools.context.tool_context import ToolContext
from ladle_agent.turn.services import Services


class Turn:
    def __init__(
        self,
        services: Services,
        emit: Emit,
        *,
        user_id: str,
        speaker_id: str | None,
        thread_id: str,
        message: str,
    ) -> None:
        """Reads nothing: the household, the thread and the tastes start empty."""
        self.services = services
        self.run_id = uuid.uuid4().hex

        self.reply = Reply(emit, services.foods, services.metrics)
        self.dialogue = Dialogue(thread_id, message, self.reply, services.foods)
        nobody = Household((), HouseholdSettings(), speaker_id=speaker_id)
        self.diners = SeatedTable(user_id, nobody, services.database, self.dialogue, self.reply)
        self.tastes = Tastes(user_id, services.memory, self.reply)
        self.questions = Questions(self.diners, self.dialogue, self.reply)
        self.context = ToolContext(
            self.diners,
            self.dialogue,
            self.tastes,
            self.reply,
            self.questions,
            services.foods,
            services.cookbook.of(user_id),
            services.kitchen,
            services.cookbook.detect,
            services.cookbook.read_label,
            services.database,
            services.week,
        )

        # The message as it is stored: masked, and with any label that `dialogue.message` lacks.
        self.typed = message
        # The hazards that will be found in the message, if it is being looked through.
        self.hazards: asyncio.Task[KitchenAnswers] | None = None
        self.asked_which_food = False
        self.model_name = "none"
        self.usage = Usage()
        self.tool_uses: list[ToolUse] = []
