"""The solver's worker: late, dead, absent, cancelled and offline."""

from playwright.sync_api import expect

from tests.app.lost_games import LOST_GAMES, after
from winnable.catalogs.catalog import shipped

DEAL, MOVES, LOSING = LOST_GAMES["klondike3"]

# Asks for a hint and redoes a move in one task, noting all that is shown from then on.
ASK_THEN_MOVE = """async () => {
  const find = (selector) => document.querySelector(selector);
  find("#hint").click();
  while (!find('[data-outlook="thinking"]')) await null;
  find("#redo").click();
  window.shown = [];
  const note = () => shown.push(
    find("[data-hint]") ? "hint" : find("[data-outlook]")?.dataset.outlook ?? "");
  note();
  new MutationObserver(note).observe(find("#advice"), { attributes: true, subtree: true });
}"""

# Gives a worker a job of many seconds, then a small one, and lists what it reports after that.
REPLACE_A_JOB = """async ([address, job]) => {
  const worker = new Worker(address);
  const heard = (wanted) => new Promise((resolve, reject) => {
    setTimeout(reject, 30_000);
    worker.onmessage = ({ data }) => wanted(data) && resolve(data);
  });
  worker.postMessage({ ...job, id: 1, shorten: 10 ** 8, megabytes: 120 });
  const first = await heard(() => true);
  worker.postMessage({ ...job, id: 2 });
  const second = await heard(({ id, result }) => id === 2 && result);
  const later = [];
  worker.onmessage = ({ data }) => later.push(data);
  await new Promise((resolve) => setTimeout(resolve, 600));
  worker.terminate();
  return [first, second.result.verdict, later];
}"""

# In the worker: takes a job, and gives its verdict and the size that the memory grew to.
WEIGH_A_JOB = """(job) => new Promise((resolve, reject) => {
  setTimeout(reject, 30_000);
  const { grow } = WebAssembly.Memory.prototype;
  let bytes;
  WebAssembly.Memory.prototype.grow = function (pages) {
    grow.call(this, pages);
    bytes = this.buffer.byteLength;
  };
  self.postMessage = ({ result }) => result && resolve([result.verdict, bytes]);
  self.onmessage({ data: job });
})"""

JOB = {"kind": "search", "game": "klondike1", "position": after("klondike1", 2, ()).line()}
JOB |= {"seed": "", "nodes": 10**6, "megabytes": 16, "shorten": 0}


def with_worker(player, moves):
    with player.page.expect_worker() as started:
        player.open("klondike3", DEAL, moves)
    return started.value


def expect_a_hint_from_the_stored_proof(player):
    hardest = max(shipped().entries("klondike3"), key=lambda entry: entry.nodes)
    player.page.add_init_script("delete window.Worker")
    player.open("klondike3", hardest.deal).press("Hint")
    expect(player.page.locator("[data-hint]")).to_have_attribute("data-hint", hardest.moves[0])


def test_an_answer_to_an_earlier_position_is_never_shown(player):
    with_worker(player, MOVES[: LOSING + 1])
    player.press("Undo")
    player.page.evaluate(ASK_THEN_MOVE)
    player.press("Outlook")
    expect(player.page.locator('[data-outlook="lost"]')).to_be_visible()
    assert set(player.page.evaluate("shown")) <= {"", "thinking", "lost"}


def test_a_new_job_ends_the_search_under_way(player):
    address = with_worker(player, ()).url
    assert player.page.evaluate(REPLACE_A_JOB, [address, JOB]) == [{"id": 1}, "winnable", []]


def test_the_worker_keeps_to_128_mb_whatever_a_job_asks_for(player):
    greedy = JOB | {"id": 1, "megabytes": 1000}
    assert with_worker(player, ()).evaluate(WEIGH_A_JOB, greedy) == ["winnable", 128 * 2**20]


def test_a_worker_that_dies_in_silence_is_restarted(player):
    with_worker(player, MOVES).evaluate("self.close()")
    with player.page.expect_worker():
        player.press("Outlook")
    expect(player.page.locator('[data-outlook="lost"]')).to_be_visible()


def test_play_goes_on_without_the_solver_and_hints_return_with_it(player):
    page = player.page
    page.context.route("**/kernel.wasm", lambda route: route.abort())
    player.open("klondike3", DEAL, MOVES[:2]).press("Hint")
    expect(page.locator('[data-outlook="unknown"]')).to_be_visible()
    expect(page.locator("#advice")).to_contain_text("could not be started")
    player.play(MOVES[2])
    assert player.stat("moves") == "3"
    page.context.unroute("**/kernel.wasm")
    player.press("Hint")
    expect(page.locator("[data-hint]")).to_be_visible()


def test_a_hard_deal_is_hinted_from_its_proof_in_a_browser_without_workers(player):
    expect_a_hint_from_the_stored_proof(player)


def test_a_hint_asked_for_before_the_coach_has_loaded_is_given(player):
    held = []
    player.page.route("**/coach.js", lambda route: held.append(route))
    with player.page.expect_request("**/coach.js"):
        player.open("penguin", 4)
    player.page.keyboard.press("h")
    assert player.page.locator("[data-hint]").count() == 0
    held[0].continue_()
    expect(player.page.locator("[data-hint]")).to_be_visible()


def test_the_coach_works_offline_after_one_visit(new_player, server):
    player = new_player(service_workers="allow").open()
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    server.files.clear()
    player.page.context.set_offline(True)
    player.open("klondike3", DEAL, MOVES).press("Outlook")
    expect(player.page.locator('[data-outlook="lost"]')).to_be_visible()
    player.open("klondike1", DEAL).press("Hint")
    expect(player.page.locator("[data-hint][data-chance]")).to_be_visible()
    expect_a_hint_from_the_stored_proof(player)
