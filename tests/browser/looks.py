"""What the tests of looks and sounds share."""

_CHOOSE = """(settings) => Object.entries(settings).forEach(([name, value]) => {
  const inputs = [...document.querySelectorAll(`#settings [name="${name}"]`)];
  const input = inputs.find((each) => each.value === value) ?? inputs[0];
  input.checked = Boolean(value);
  input.dispatchEvent(new Event("change"));
})"""


def choose(page, **settings):
    """Changes settings without the time that opening their dialog takes."""
    page.evaluate(_CHOOSE, settings)
