mod algorithms;
mod data_files;
mod games;
mod plays;
mod words;
