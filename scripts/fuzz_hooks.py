"""Gives the requests of scripts/fuzz-api.sh something to hit.

Left alone they would name nothing that exists, and soon meet their cookie's rate limit. So every
few requests there is a new player with a game, a team and rooms, and most made-up ids are swapped
for real ones.
"""

import atexit
import json
import os
import sys
from collections import Counter
from http.cookiejar import CookieJar
from random import Random
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, Request, build_opener

# It is installed only in the fuzzer's own environment.
import schemathesis  # type: ignore[import-not-found]

URL, _, INVITATION = os.environ["FUZZ_INVITATION"].partition("/account?invitation=")
IS_ADMINISTRATOR = os.environ["FUZZ_ROLE"] == "administrator"
# A cookie's burst is 20, and setting up takes some of it.
REQUESTS_FOR_EACH_PLAYER = 15
SHARE_OF_REAL_IDS = 0.8
MOST_RATE_LIMITED = 0.2
PUZZLE = {"number": 1, "title": "Pond", "body": "Who lives here?", "answers": ["newt"], "xp": 50}
HINT = {"text": "It has a tail.", "cost": 0}


class Client:
    """Has cookies of its own."""

    def __init__(self, token: str | None = None) -> None:
        self.jar = CookieJar()
        self.opener = build_opener(HTTPCookieProcessor(self.jar))
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def call(self, route: str, **body: object) -> Any:
        """A POST if there is a body."""
        data = json.dumps(body).encode() if body else None
        headers = {**self.headers, "Content-Type": "application/json"}
        try:
            with self.opener.open(Request(f"{URL}/api/{route}", data, headers)) as response:
                return json.load(response)["data"]
        except HTTPError as error:
            raise RuntimeError(f"setting up with {route} failed: {error.read()!r}") from None

    def cookie(self) -> str:
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)


class World:
    def __init__(self) -> None:
        self.owner = Client()
        self.owner.call("account/create", invitation=INVITATION, name="Olive", password="ponds" * 4)
        self.token: str | None = None
        self.random = Random(1)
        self.requests = 0
        self.statuses: Counter[int] = Counter()

    def renew(self) -> None:
        """Makes everything anew, since the last requests may have ended or deleted any of it."""
        if not Client(self.token).call("account"):
            self.token = self.owner.call("organiser/tokens/create", label="Fuzzing")
        admin, name = Client(self.token), f"Fuzzer {self.requests}"
        self.player = player = Client(self.token if IS_ADMINISTRATOR else None)

        pack = admin.call("organiser/packs", title=name)
        question = {"text": "Which plant grows in the pond?", "answer": "Quillwort"}
        for edit in ({"add": question}, {"share": True}):
            admin.call("organiser/pack", slug=pack, edit=edit)
        slide = {"slide": {"title": "Welcome", "text": ""}}
        quiz = admin.call("organiser/quizzes", quiz={"title": name, "parts": [slide]})
        hunt = admin.call("organiser/hunts", title=name)
        for action in ({"save_puzzle": {**PUZZLE, "hints": [HINT]}}, {"set_state": "IN_PROGRESS"}):
            admin.call("organiser/hunt", hunt=hunt, action={"hunt": action})
        admin.call("organiser/hunt", hunt=hunt, action="feature")

        game = player.call("solo/start", name=name, pack="builtin-geography")
        team = player.call("hunt/team", hunt=hunt, team="Newts", name=name)
        # An address may open only so many hosted rooms without an account.
        host = player if IS_ADMINISTRATOR else admin
        hosted = host.call("host/open", choice={"pack": pack})
        quick = player.call("rooms/create", name=name, options={"pack": "builtin-geography"})
        self.real: dict[str, list[object]] = {
            "code": [team["code"]],
            "copy_of": [pack],
            "format": ["csv", "xlsx", "toml"],
            "game": [hosted["game"], hosted["pin"], quick["game"]],
            "hint": [0],
            "hunt": [hunt],
            "id": [quiz, f"hunt-{hunt}"],
            "pack": [pack],
            "puzzle": [1],
            "question": [game["question"]["id"]],
            "quiz": [quiz],
            "slug": [pack],
        }

    def aim(self, value: Any) -> Any:
        """Swaps an id only for one of its type, so that a malformed request stays malformed."""
        if isinstance(value, list):
            return [self.aim(item) for item in value]
        if not isinstance(value, dict):
            return value
        aimed = {key: self.aim(item) for key, item in value.items()}
        for key, item in value.items():
            real = [known for known in self.real.get(key, []) if type(known) is type(item)]
            if real and self.random.random() < SHARE_OF_REAL_IDS:
                aimed[key] = self.random.choice(real)
        return aimed


world = World()


def before_call(context: Any, case: Any, kwargs: Any) -> None:
    if world.requests % REQUESTS_FOR_EACH_PLAYER == 0:
        world.renew()
    world.requests += 1
    # Seeded by the request, so that it is aimed alike when it is sent again to be shrunk.
    world.random.seed(repr((case.path_parameters, case.query, case.body)))
    case.path_parameters = world.aim(case.path_parameters)
    case.query, case.body = world.aim(case.query), world.aim(case.body)
    case.headers.update({**world.player.headers, "Cookie": world.player.cookie()})


def after_call(context: Any, case: Any, response: Any) -> None:
    world.statuses[response.status_code] += 1


@atexit.register
def tell_statuses() -> None:
    counts = ", ".join(f"{count} of {status}" for status, count in sorted(world.statuses.items()))
    print(f"Replies: {counts}", flush=True)
    if world.statuses[429] > MOST_RATE_LIMITED * world.statuses.total():
        print("Too many were rate-limited for the run to count.", file=sys.stderr, flush=True)
        # An exit handler has no other way to set the status.
        os._exit(1)


schemathesis.hook(before_call)
schemathesis.hook(after_call)
