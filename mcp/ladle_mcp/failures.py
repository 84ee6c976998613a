"""Any failure as words that a cook can act on."""

import logging

from sqlalchemy.exc import SQLAlchemyError

from ladle.api.errors import LadleError

logger = logging.getLogger(__name__)


def explained(error: BaseException) -> LadleError:
    if isinstance(error, LadleError):
        return error
    logger.error("A request failed", exc_info=error)
    if isinstance(error, SQLAlchemyError):
        return LadleError("unavailable", "The cookbook's database is not answering. Try again.")
    if isinstance(error, OSError):
        return LadleError("unavailable", "The cookbook could not use its disk, which may be full.")
    return LadleError("unavailable", "Something went wrong in the cookbook. Its log says where.")
