"""The first visit's question: who eats here, and what can they not eat?"""

from contextlib import suppress

import streamlit as st
from pydantic import ValidationError

from ladle.api.household import HouseholdSettings, Profile
from ladle.client import UserClient
from ladle.kitchen.people import COOK, Person
from ladle_app.feedback import change
from ladle_app.look.drawing import draw
from ladle_app.people import ask_about, save_person


def show_welcome(user: UserClient, profile: Profile) -> None:
    settings = user.settings()
    if not settings.timezone and st.context.timezone:
        # A zone that the server does not know can be chosen on the household page instead.
        with suppress(ValidationError):
            settings = user.save_settings(
                HouseholdSettings(timezone=st.context.timezone, welcomed=settings.welcomed)
            )
    if not settings.welcomed:
        _ask_who_eats(user, profile, settings.model_copy(update={"welcomed": True}))


def _ask_who_eats(user: UserClient, profile: Profile, welcomed: HouseholdSettings) -> None:
    first = not profile.people
    # Counted here, and not from the profile, so that a change made elsewhere empties no form.
    key = f"welcome-{st.session_state.setdefault('people_welcomed', 0)}"
    with st.form(key, enter_to_submit=False):
        draw(
            "section",
            "Welcome. Who eats here?" if first else "Who else eats here?",
            "Ladle checks every recipe against what each person cannot eat.",
        )
        answers = ask_about(Person(name=COOK) if first else None, key=key)
        with st.container(horizontal=True):
            finish = st.form_submit_button("Save and start", type="primary")
            another = st.form_submit_button("Save and add another")
            skip = st.form_submit_button("Skip for now", type="tertiary")
        if finish or another or skip:
            with change():
                # Even on skipping: an allergy that has been ticked has been told.
                if another or (finish and answers.name) or answers.any_needs:
                    save_person(user, None, answers.person())
                    st.session_state.people_welcomed += 1
                if not another:
                    user.save_settings(welcomed)
