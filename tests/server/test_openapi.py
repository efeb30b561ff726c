"""schemathesis calls every operation as the OpenAPI document describes it."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from spacetable.app import OPERATIONS
from tests.support.classroom import Teacher, act, card

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema(server):
    document = schemathesis.openapi.from_dict(server.http.get("/api/openapi.json").json())
    document.validate()
    return document


@pytest.fixture(scope="module")
def teacher(server):
    return Teacher(server)


@pytest.mark.parametrize("route", OPERATIONS)
def test_no_answer_is_a_fault_or_contradicts_the_document(server, schema, teacher, route, request):
    method, path = route.split()
    operation = schema[path][method]
    if "mine" not in teacher.decks:
        teacher.save("mine", card("a", "sad")).raise_for_status()
    lesson = act(teacher.open_table("Ann", "Bo"), "roll")
    needs_key = operation.definition.raw.get("security") == [{"key": []}]
    headers = {"Authorization": f"Bearer {teacher.key if needs_key else lesson.token}"}
    real = {"code": lesson.code, "deck": "mine"}

    @settings(
        max_examples=100 if request.config.getoption("--thorough") else 4,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy())
    def check(case):
        # A made-up code or key would only ever be refused.
        case.path_parameters = {
            name: real.get(name, value) for name, value in (case.path_parameters or {}).items()
        }
        case.call_and_validate(base_url=server.url, headers=headers, checks=CHECKS)

    check()
