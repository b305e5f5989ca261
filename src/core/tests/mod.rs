mod algorithms;
mod data_files;
mod formulas;
mod games;
mod languages;
mod plays;
mod tiers;
mod words;
