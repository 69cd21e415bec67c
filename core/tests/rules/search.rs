//! Tree search. Python's tests have most of its promises, and compare it with mctx.

use flipko_core::{
    Error, Game, Size,
    batch::Outputs,
    go,
    search::{Method, Options, Search},
};

#[test]
fn a_tree_holds_at_most_twice_its_simulations() {
    const SIMULATIONS: usize = 10;
    for method in [Method::Puct, Method::Gumbel] {
        let mut options = Options::default();
        (options.method, options.noise, options.considered) = (method, 0.0, 1);
        let game = Game::from(go::Game::new(Size::GO_9, go::Rules::CHINESE));
        let mut search = Search::new(&[game], options).unwrap();
        let mut most = 0;
        for _ in 0..40 {
            // All visits go down one line, so that nearly the whole tree is below the move.
            let found = search.run(SIMULATIONS, |_, logits, _| {
                (0..).zip(logits).for_each(|(action, logit)| *logit = -30.0 * action as f32);
                Ok::<_, Error>(())
            });
            most = most.max(search.nodes());
            search.play(&found.unwrap().actions, Outputs::default()).unwrap();
        }
        assert_eq!(most, 2 * SIMULATIONS + 1, "{method:?}");
    }
}
