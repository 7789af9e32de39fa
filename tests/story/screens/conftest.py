import pytest


@pytest.fixture
def wait(unopened, qtbot):
    """Until the story's background work is done."""

    def run():
        story = unopened.window.story
        qtbot.waitUntil(lambda: not (story.browser.archive.busy or story.files.busy), timeout=60_000)

    return run


@pytest.fixture
def press(unopened, wait):
    """Presses keys, and gives what is then on the screen."""

    def run(*keys):
        for key in keys:
            unopened.press(key)
            wait()
        return unopened.texts()

    return run
