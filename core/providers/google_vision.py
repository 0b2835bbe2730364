"""Google Cloud Vision, as a reader of pictures."""

import asyncio
import json

import requests
from google.api_core.exceptions import GoogleAPICallError
from google.auth.exceptions import GoogleAuthError, RefreshError
from google.cloud import vision
from google.oauth2.service_account import Credentials
from google.protobuf.json_format import ParseError
from PIL import Image

from core.media.photos.decoding import as_jpeg
from core.media.photos.reader import Sighting
from core.values.errors import SetupError
from core.values.trouble import ModelTrouble, Trouble

MAX_JPEG_BYTES = 7_000_000  # Vision takes 10 MB of JSON
_BY_STATUS = {
    401: Trouble.REJECTED,
    403: Trouble.REJECTED,
    413: Trouble.TOO_LONG,
    429: Trouble.BUSY,
}


class GoogleVision:
    def __init__(self, key_json: bytes, base_url: str, timeout: float) -> None:
        self._timeout = timeout
        # With no credentials passed, the SDK would go looking for some on the network.
        self._client = vision.ImageAnnotatorClient(
            credentials=_credentials(key_json),
            transport="rest",
            client_options={"api_endpoint": base_url},
        )

    async def read(self, photo: Image.Image) -> Sighting:
        try:
            async with asyncio.timeout(self._timeout):
                response = await asyncio.to_thread(self._annotate, photo)
        except TimeoutError:
            raise ModelTrouble(Trouble.SLOW) from None
        if response.error.code:  # a picture's own failure comes inside a 200
            raise ModelTrouble(Trouble.DOWN)
        return Sighting(response.full_text_annotation.text.strip())

    async def close(self) -> None:
        self._client.transport.close()

    def _annotate(self, photo: Image.Image) -> vision.AnnotateImageResponse:
        request = vision.AnnotateImageRequest(
            image=vision.Image(content=as_jpeg(photo, MAX_JPEG_BYTES)),
            features=[vision.Feature(type_=vision.Feature.Type.DOCUMENT_TEXT_DETECTION)],
        )
        try:
            return self._client.batch_annotate_images(
                requests=[request], retry=None, timeout=self._timeout
            ).responses[0]
        except GoogleAPICallError as error:
            raise ModelTrouble(_BY_STATUS.get(error.code or 0, Trouble.DOWN)) from None
        except RefreshError:
            raise ModelTrouble(Trouble.REJECTED) from None
        except requests.Timeout:
            raise ModelTrouble(Trouble.SLOW) from None
        except (requests.RequestException, GoogleAuthError):
            raise ModelTrouble(Trouble.DOWN) from None
        except (ParseError, ValueError, IndexError):
            raise ModelTrouble(Trouble.GARBLED) from None


def _credentials(key_json: bytes) -> Credentials:
    try:
        return Credentials.from_service_account_info(json.loads(key_json))
    except (ValueError, TypeError, AttributeError, GoogleAuthError):
        raise SetupError("Google's credentials are not a service account's JSON key.") from None
