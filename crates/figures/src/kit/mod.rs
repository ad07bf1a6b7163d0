//! What the pages' figures are made of.

pub mod atlas;
pub mod board;
pub mod drawing;
pub mod figure;
pub mod gazetteer;
pub mod history;
pub mod inspection;
pub mod link;
pub mod markup;
pub mod named;
pub mod network;
pub mod observed;
pub mod overrule;
pub mod picture;
pub mod player;
pub mod pointer;
pub mod pose;
pub mod probe;
pub mod readout;
pub mod run;
pub mod solution;
pub mod stamp;
pub mod walkthrough;
pub mod words;
