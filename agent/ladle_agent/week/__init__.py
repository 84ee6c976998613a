"""The week: pantry, plan, shopping list and substitutes."""
