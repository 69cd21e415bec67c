//! The rules, held to a plain reference, to published counts and to diagrams.

mod batch;
mod batch_games;
mod counts;
mod cycles;
mod ends;
mod features;
mod forest;
mod go_cases;
mod go_estimate;
mod go_finish;
mod go_game;
mod go_kernels;
mod go_ladders;
mod go_life;
mod go_scoring;
mod go_search;
mod reversi_bitboards;
mod reversi_rules;
mod reversi_stable;
mod rollouts;
mod saving;
mod search;
mod support;
mod vocabulary;
