mod algorithms;
mod data_files;
mod formulas;
mod games;
mod plays;
mod tiers;
mod words;
