"""Pieces glide from where they were."""

# The picture is pushed 100 px down, while one of its two pieces moves 30 px to the right.
GLIDES = """async () => {
  const paths = ["lib/dom", "lib/screen", "news/motion"].map((path) => import(`/client/${path}.js`));
  const [{ h }, { show, afterPaint }, { glidePieces }] = await Promise.all(paths);
  const painted = () => new Promise(afterPaint);
  const piece = (id, x) => h("rect", { "data-piece": id, x, width: 10, height: 10 });
  let [gap, x] = [0, 20];
  const picture = () => h("svg", null, piece("still", 0), piece("moved", x));
  const view = () => h("div.board", null, h("div", { style: { height: `${gap}px` } }), picture());
  document.body.replaceChildren();
  show(document.body, view);
  await painted();
  glidePieces();
  [gap, x] = [100, 50];
  await painted();
  const effects = document.getAnimations().map(({ effect }) => effect);
  return effects.map((effect) => [effect.target.dataset.piece, effect.getKeyframes()[0].translate]);
}"""


def test_pieces_jump_with_their_picture_and_glide_only_within_it(visit):
    page = visit(pace="usual", reduced_motion="no-preference").page
    page.goto("/#/sign-in")
    assert page.evaluate(GLIDES) == [["moved", "-30px"]]
