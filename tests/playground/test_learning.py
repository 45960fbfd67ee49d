"""The gallery, and the views that teach."""

import base64
import json
import random
import re

import pytest
from random_games import random_game
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By


def test_the_gallery(page):
    answers = []
    for index in range(len(page.open().texts("#examples button"))):
        page.choose("views", "edit")
        page.browser.find_elements(By.CSS_SELECTOR, "#examples button")[index].click()
        answers.append(page.answer())
        assert page.script("return document.querySelector('#lesson').textContent")
    assert answers == ["7", "3", "5", "2", "4", "7", "4", "7", "10"]


def test_stepping_through_a_grid_too_large_to_send_every_sum(page):
    page.open([("grid", str([[-1] * 30] * 30)), ("view", "fill"), ("step", "4")])
    page.wait(lambda: page.texts("#step .sum") == ["max(1, 2 - (-1)) = 3"])


def test_the_forward_and_greedy_methods_lose(page):
    page.open("grid=[[0,-1,2,-1],[0,0,0,-2]]&view=forward")
    page.wait(lambda: page.text("#attempt h2") == "Its route needs 3, but 2 is enough")
    assert page.find(".slip").get_attribute("id") == "room-1-2"
    assert page.rooms("foot") == [["1", "2", "2", "2"], ["1", "1", "1", "3"]]
    page.follow(
        [("grid", "[[0,5,-9],[-1,-9,-9],[-1,-1,0]]"), ("view", "forward"), ("method", "greedy")]
    )
    page.wait(lambda: page.text("#attempt h2") == "Its route needs 14, but 4 is enough")
    assert page.find(".slip").get_attribute("id") == "room-0-1"
    page.choose("methods", "forward")
    page.wait(lambda: "right, this time" in page.text("#attempt h2"))


def test_the_methods_run_under_any_forward_rules(page):
    rng = random.Random(3)
    games = [game for game in (random_game(rng) for _ in range(50)) if "-way" not in game[1][1]]
    page.open()
    for game, method in zip(games, ["forward", "greedy"] * 25, strict=False):
        page.script("document.querySelector('#attempt h2').textContent = ''")
        if page.follow([*game, ("view", "forward"), ("method", method)]).answer() == "unreachable":
            continue
        verdict = page.wait(lambda: page.text("#attempt h2"))
        need = re.search(r"needs (\d+)", verdict)
        assert not need or int(need[1]) >= int(page.answer()), game
        assert ("right, this time" in verdict) == ("luck" in page.text("#attempt .why")), game


def test_playing_by_keys_and_by_touch(page):
    page.open().choose("views", "play")
    page.wait(lambda: page.texts("#walker") == ["♥ 5"])
    page.press(Keys.UP, Keys.DOWN, Keys.DOWN)  # There is no way up, and the dead do not walk.
    page.wait(lambda: "Yet 7 is enough" in "".join(page.texts("#outcome")))
    assert page.text("#step h2") == "He dies in room 1,0"
    page.set_field("#begin", "9")
    for room in ["2-0", "2-1", "2-2"]:
        page.wait(lambda room=room: page.texts(f"#room-{room}.read"))
        page.click(f"#room-{room}")
    page.wait(
        lambda: (
            page.texts("#outcome") == ["He wins. Your route needs 8, but the best needs only 7."]
        )
    )
    page.await_link(("begin", "9"), ("path", "2266"))
    page.click("#restart")
    page.press(Keys.RIGHT, Keys.DOWN, Keys.BACKSPACE, Keys.RIGHT, Keys.DOWN, Keys.DOWN)
    page.wait(lambda: "none does better" in "".join(page.texts("#outcome")))


def test_an_exercise_is_checked_room_by_room(page, run):
    page.open("view=exercise&seed=5")
    page.wait(lambda: "grid" in dict(page.link()))
    grid = dict(page.link())["grid"]
    needs = [row.split(",") for row in run("table", grid).stdout.split()]
    assert (page.answer(), {need for row in page.rooms() for need in row}) == ("", {""})
    assert "knight needs" not in page.find("body").text
    page.type_in("0,0", "999")
    assert "Do 0,1 and 1,0 first" in page.text("#feedback .why")
    last = f"{len(needs) - 1},{len(needs[0]) - 1}"
    page.type_in(last, "0")
    assert page.text("#feedback .sum").endswith("= ?")
    assert "No need is below 1" in page.text("#feedback .why")
    for row, cells in enumerate(needs):
        for col, need in enumerate(cells):
            page.type_in(f"{row},{col}", need)
    assert page.text("#feedback h2").startswith("All right")
    assert page.answer() == needs[0][0]
    page.choose("views", "forward")
    page.wait(lambda: "is enough" in page.text("#attempt h2"))


def test_an_exercise_follows_its_seed_and_prints_with_a_key(page, run):
    page.open().choose("views", "exercise")
    page.await_link(("seed", "1"))
    first = dict(page.link())["grid"]
    page.click("#next-exercise")
    page.await_link(("seed", "2"))
    assert dict(page.link())["grid"] != first
    page.set_field("#seed", "1")
    page.await_link(("seed", "1"), ("grid", first))
    needs = re.findall(r"\d+", run("table", first).stdout)
    with page.screen(800, 1100, medium="print"):
        assert page.texts(".room .main") == [""] * len(needs) + needs
    pdf = base64.b64decode(page.browser.print_page())
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2


RIGHT = """var calculateMinimumHP = function(dungeon) {
  const row = Array(dungeon[0].length + 1).fill(Infinity);
  row[dungeon[0].length - 1] = 1;
  for (const rooms of dungeon.reverse())
    for (let c = rooms.length - 1; c >= 0; c--)
      row[c] = Math.max(1, Math.min(row[c], row[c + 1]) - rooms[c]);
  return row[0];
};"""
EXPONENTIAL = """function calculateMinimumHP(d, r = 0, c = 0) {
  if (r === d.length) return c === d[0].length - 1 ? 1 : Infinity;
  if (c === d[0].length) return Infinity;
  const onward = Math.min(calculateMinimumHP(d, r + 1, c), calculateMinimumHP(d, r, c + 1));
  return Math.max(1, onward - d[r][c]);
}"""


def judge(page, code):
    page.set_field("#code", code)
    page.click("#run")
    return page.wait(lambda: page.find("#verdict").get_attribute("data-verdict"))


@pytest.mark.parametrize(
    ("code", "verdict", "says"),
    [
        (RIGHT, "accepted", "passed"),
        (RIGHT.replace("return row[0]", "row[0]"), "wrong-answer", "undefined"),
        (RIGHT.replace("rooms[c]", "rooms.x.y"), "crash", "line 6"),
        (RIGHT.replace("Math.min(", "Math.min(,"), "compile-error", "Line 6"),
        (EXPONENTIAL, "timeout", "3 s"),
    ],
    ids=lambda text: text if text.islower() and len(text) < 15 else "",
)
def test_the_judges_verdicts(page, code, verdict, says):
    assert judge(page.open("view=code"), code) == verdict
    assert says in page.text("#verdict .why")
    page.browser.get_log("browser")  # It holds any syntax error.


def test_code_outlasts_a_reload_and_another_language_is_pointed_to_the_command(page):
    page.open("view=code").click("#code")
    page.press("def solve(grid):")
    page.browser.refresh()
    assert "def solve(grid):" in page.settle().script(
        "return document.querySelector('#code').value"
    )
    page.script("sessionStorage.clear()")
    assert judge(page, "def solve(grid):") == "compile-error"
    assert "JavaScript only" in page.text("#verdict .why")
    page.browser.get_log("browser")  # It holds the syntax error.


def test_a_counterexample_is_diagnosed_and_loaded(page, run):
    assert judge(page.open("view=code"), RIGHT.replace("Math.max(1, ", "(")) == "wrong-answer"
    assert "No clamp to 1" in page.text("#verdict .why")
    page.wait(lambda: len(page.rooms()) == 1)
    page.await_link(("grid", json.dumps([[int(page.rooms()[0][0])]])))
    assert f"expected {page.answer()}" in page.text("#verdict .why").lower()
