"""The ways in which people ask for the week's tools. A named group is an argument."""

import re

from pydantic import BaseModel

from ladle.kitchen.dates import DATE
from ladle.kitchen.numbers import NUMBER
from ladle_agent.week.arguments import (
    ConvertAmount,
    FindSubstitutes,
    PlanMeals,
    UsePantry,
    UseShoppingList,
)

_PLACEHOLDERS = {
    "<my>": r"(?:(?:my|the|our|this week'?s) )?",
    "<pantry>": r"(?:(?:my|the|our) )?(?:pantry|larder)",
    "<list>": r"(?:(?:my|the|our) )?(?:(?:shopping|grocery) )?list",
    "<plan>": r"(?:(?:my|the|our|this week'?s) )?(?:(?:meal|dinner|weekly|week'?s) ?)?"
    r"(?:plan|menu)",
    "<show>": r"(?:(?:show|give|tell|read|see|view|check|open|list|print)(?: me| us)? )?"
    r"(?:(?:what(?:'?s| is)|what (?:do|have) (?:i|we) (?:have|got))(?: left| still)?(?: [io]n)? )?",
    "<we>": r"(?:(?:i|we)(?:'?ve| have)? )?(?:just |also |already )?",
    "<day>": rf"(?P<day>{DATE})(?:'?s)?(?: (?:dinner|meal|night|evening|recipe))?",
    "<card>": r"(?P<card>this(?: one)?|that(?: one)?|it|the \w+(?: \w+){0,5}?|(?:number |#)\d)",
    "<items>": r"(?P<items>.+)",
    "<food>": r"(?P<food>[^,]{1,120}?)(?: (?:in|for|when|if|as|because) [^,]*)?(?:,.*)?",
    "<servings>": rf"(?P<servings>{NUMBER})(?: people| servings| portions| of us)?",
}
MEALS = r"(?:dinners?|meals?|suppers?|days?|nights?|evenings?)"
_PERIOD = rf"(?:week(?:'?s|end|nights?)?|fortnight|month|{MEALS}|{DATE})"
_SWAP = r"(?:substitutes?|substitutions?|subs?|replacements?|alternatives?|stand[- ]ins?|swaps)"
WHAT_CAN_I_COOK = re.compile(
    r"what (?:can|could) (?:i|we) (?:cook|make)(?: tonight| today)?"
    r"(?P<pantry> (?:from|with|using) (?:what'?s in )?(?:my|the|our) (?:pantry|larder))?",
    re.I,
)

# A slip of the thumb is mended towards these.
KEY_WORDS = (
    "pantry", "larder", "shopping", "grocery", "list", "plan", "planned", "menu", "meal", "meals",
    "dinner", "dinners", "week", "weekend", "today", "tonight", "tomorrow", "monday", "tuesday",
    "wednesday", "thursday", "friday", "saturday", "sunday", "bought", "cooked", "expiring",
    "remove", "swap", "change", "instead", "substitute", "replace", "replacement", "convert",
    "grams", "ounces", "what", "show",
)  # fmt: skip


def _rules(
    tool: type[BaseModel], action: str | None, *patterns: str
) -> list[tuple[re.Pattern[str], type[BaseModel], str | None]]:
    expanded = (re.sub(r"(?<!P)<\w+>", lambda m: _PLACEHOLDERS[m[0]], p) for p in patterns)
    return [(re.compile(pattern, re.I), tool, action) for pattern in expanded]


# The first rule that matches a whole sentence, and whose parts make sense, decides.
RULES = [
    *_rules(
        UseShoppingList,
        "to_pantry",
        r"(?:move|put|add) (?:all )?<my>(?:(?:ticked|checked|bought)(?: off)?(?: \w+)?|shopping)"
        r" (?:away|(?:to|in|into) <pantry>)",
        r"put away <my>shopping",
    ),
    *_rules(
        UseShoppingList,
        "show",
        r"<show><my>(?:shopping|grocery) ?list(?: for .*)?|what(?:'?s| is)"
        r"(?: left| still)? on <list>",
        r"(?:show|see|view|open|print)(?: me)? the list",
        r"(?:make|write|create|build|generate)(?: me| us)? (?:a |<my>)(?:shopping|grocery) list.*",
        r"what (?:else )?(?:do|should|will) (?:i|we) (?:still )?(?:need to |have to )?buy"
        r"(?: this week| for the week)?",
        r"what do (?:i|we) need (?:from|at) the (?:shops?|store|supermarket)",
    ),
    *_rules(
        UseShoppingList,
        "add",
        r"<we>(?:need|(?:are |am )?(?:out of|low on)) (?:more |some )?(?P<items>[^,]+),? "
        r"(?:so )?(?:add|put|stick|pop) (?:it|them|that|those) (?:to|on) <list>",
        r"(?:add|put|stick|pop) <items> (?:to|on|onto|in) <list>",
        r"add to <list>:? <items>",
        r"(?:remind me to|(?:i|we) need to|need to) buy <items>",
    ),
    *_rules(UseShoppingList, "untick", r"un-?(?:tick|check) <items>"),
    *_rules(
        UseShoppingList,
        "tick",
        r"<we>got (?P<items>[^,]+),? (?:tick|check|cross) (?:it|them|that|those) off(?: <list>)?",
        r"(?:tick|check|cross) off (?P<items>.+?)(?: (?:on|from) <list>)?",
        r"(?:tick|check|cross) <items> off(?: <list>)?",
        r"tick <items>",
    ),
    *_rules(UseShoppingList, "remove", r"(?:remove|delete|take|drop) <items> (?:from|off) <list>"),
    *_rules(
        UsePantry,
        "show",
        r"<show><pantry>",
        r"(?:what(?:'?s| is)|is anything|anything) (?:about to |going to )?"
        r"(?:expir\w+|going off|go off|out of date)(?: soon| this week)?",
    ),
    *_rules(
        UsePantry,
        "add",
        r"(?:add|put|save|store) (?P<items>.+) (?:to|in|into) <pantry>(?P<more>[ ,].*)?",
        r"(?:add to )?<pantry>(?: add)?: <items>",
        r"<we>(?:bought|picked up|purchased) (?P<bought>.+)",
        r"<we>(?:got |have )?(?P<items>.+ (?:good (?:until|till)|use[- ]by|best before|expires)"
        rf"(?: on)? {DATE})",
    ),
    *_rules(
        UsePantry,
        "remove",
        r"(?:remove|delete|take) <items> (?:from|off|out of) <pantry>",
    ),
    *_rules(
        UsePantry,
        "undo",
        r"undo(?: (?:that|it|this|the last \w+|the cooking))?",
        r"(?:i|we) didn'?t (?:actually )?cook (?:it|that)(?: after all)?",
    ),
    *_rules(
        UsePantry,
        "cooked",
        r"<we>(?:cooked|made) <day>(?: for <servings>)?",
        r"<we>(?:cooked|made) <card>(?: for <servings>)?(?: tonight| today| last night"
        r"| yesterday)?",
        r"mark <card> as cooked",
        r"(?:i|we)(?:'?ve| have)? (?:just )?cooked (?P<dinner>dinner)",
    ),
    *_rules(
        PlanMeals,
        "show",
        r"<show><plan>(?: for (?:this|the|next) week)?",
        r"what(?:'?s| is| are we| am i| have we| have i) (?:planned|on the (?:plan|menu))"
        r"(?: for| on)?"
        r"(?: (?:this|the) week| <day>)?",
        r"what(?:'?s| is) for (?:dinner|tea|supper) this week",
        r"what(?:'?s| is) for (?P<dinner>dinner|tea|supper)(?:(?: on)? <day>)?",
        r"what (?:are we|am i) (?:having|eating|cooking)(?: for (?:dinner|tea))?"
        r"(?: this week|(?: on)? <day>)",
    ),
    *_rules(
        PlanMeals,
        "swap",
        r"(?:swap|change|replace|redo|replan)(?: out)? (?:the (?:dinner|meal) (?:on|for) )?<day>"
        r"(?: (?:for|with|to) (?:something|another|a different).*)?",
        r"(?:i |we )?(?:don'?t|do not) (?:fancy|want|like) <day>,? (?:swap|change|replace) it",
    ),
    *_rules(PlanMeals, "lock", r"(?:lock|pin|keep)(?: in)? <day>(?: in| as it is)?"),
    *_rules(PlanMeals, "unlock", r"(?:unlock|unpin) <day>"),
    *_rules(
        PlanMeals,
        "clear",
        r"(?:clear|cancel|skip|remove|delete|drop) <day>(?: from <plan>)?",
        r"(?:clear|cancel|delete|empty|scrap) (?:<plan>|(?:my|the) week)",
        r"(?:we'?re|we are|i'?m|i am) eating out(?: on)? <day>",
    ),
    *_rules(
        PlanMeals,
        "set",
        r"(?:put|plan|add|schedule) <card> (?:on|for|to)(?: <plan> (?:for|on))? <day>",
        r"(?:make|set) <day> (?:for|to|serve|feed) <servings>",
        r"<day> (?:is|will be) for <servings>",
        rf"(?P<servings>{NUMBER}) (?:people|servings) (?:on|for) <day>",
    ),
    *_rules(
        PlanMeals,
        "plan",
        rf"(?:meal[- ]?|re-?)?plan(?: out)? (?P<wish>(?:[\w'-]+ ){{0,6}}?{_PERIOD}\b.*)",
        r"(?:(?:make|create|build|give|generate|do|write|draw up)(?: me| us)?|(?:i|we) "
        r"(?:need|want)"
        r"|i'?d like) (?:an?|<my>) ?(?P<wish>(?:[\w-]+ ){0,4}"
        r"(?:meal|dinner|weekly|menu|day) ?plan\b.*)",
        rf"(?:sort|work|figure) out <my>(?P<wish>(?=.*week)(?:[\w']+ ){{0,2}}{MEALS}\b.*)",
        r"(?:make|create)(?: me| us)? a (?P<wish>(?:plan|menu) for .*(?:week|days).*)",
    ),
    *_rules(
        FindSubstitutes,
        None,
        r"(?:.{1,80}, )?(?:what|anything) (?:else )?(?:can|could|should|do|to|i can) ?"
        r"(?:i |we |you )?"
        r"(?:use|put|substitute|sub|swap)(?: in)? (?:instead of|in place of|to replace|for) <food>",
        r"what (?:can|could) (?:i|we) (?:replace|swap|substitute) (?P<food>.{1,120}) (?:with|for)",
        rf"(?:what(?:'?s| is| are) |is there |(?:i|we) need |suggest |give me )?"
        r"(?:an? |any |some |the )?"
        rf"(?:good |best |[\w-]+[- ]free |vegan )?{_SWAP} (?:for|to) <food>",
        r"(?P<food>[\w -]{1,40}) (?:substitutes?|substitutions?|replacements?)",
        r"how (?:can|do) (?:i|we) (?:replace|substitute) <food>",
        r"what (?:can|could) replace <food>",
        r"(?:i'?m |we'?re |i have |i'?ve got )?(?:no|out of) (?P<food>[^,]{1,60}), what "
        r"(?:can|could)"
        r" (?:i|we) use(?: instead)?",
        r"(?:no|out of) (?P<food>[^,]{1,60}), (?:what(?:'?s| is) a|any) (?:good )?"
        r"(?:substitutes?|subs?|replacements?)",
    ),
    *_rules(
        ConvertAmount,
        None,
        r"how (?:many|much) (?P<to>[a-z ]{1,15}?) (?:(?:is|are)(?: there)? in|is|are|in|make) "
        r"(?P<amount>\S.{0,120})",
        r"(?:convert |what(?:'?s| is) |how much is )?(?P<amount>.{1,120}) (?:in|to|into|as) "
        r"(?P<to>[a-z ]{1,15})",
    ),
]
