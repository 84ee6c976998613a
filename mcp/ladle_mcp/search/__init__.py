"""Finding recipes by words, meaning and foods on hand. Nothing here touches the database."""
