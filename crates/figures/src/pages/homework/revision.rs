//! What outlasts a change of the text. That depends on whether it is still the same graph.

use pathfiles::graphs::{Edge, NamedGraph};

use super::{Example, Homework, layout::Layout};
use crate::kit::stamp;

impl Homework {
    pub(super) fn retype(&mut self, text: String) {
        let old = self.draft.clone();
        self.draft.text = text;
        self.tally.edit();
        if !stamp::is_rewrite(&old.text, &self.draft.text) {
            return self.forget_places_if_reshaped();
        }
        // The store keeps the old text too, even if this is only a revision of its graph.
        self.piece = self.tally.new_piece();
        let (known, new) = (self.case.reading.clone(), self.reading());
        let has_vertices = new.as_ref().is_ok_and(|new| names(&new.graph).eq(names(&known.graph)));
        let has_edges =
            has_vertices && new.is_ok_and(|new| pairs(&new.graph).eq(pairs(&known.graph)));
        if has_edges || stamp::is_half_kept(&old.text, &self.draft.text) {
            return self.forget_places_if_reshaped();
        }
        self.draft = old.with_other_graph(std::mem::take(&mut self.draft.text));
        // Only the reader shows a hidden answer.
        self.draft.is_answer_hidden = old.is_answer_hidden;
        if has_vertices && Example::with_text(&old.text).is_none() {
            (self.draft.start, self.draft.goals) = (old.start, old.goals);
        }
    }

    /// A new weight leaves the vertices where they are. A new edge lays them out again, unless
    /// they were placed by hand.
    pub(super) fn forget_places_if_reshaped(&mut self) {
        let old = self.case.reading.clone();
        if !self.draft.layout.is_tidied
            && self.reading().is_ok_and(|new| !pairs(&new.graph).eq(pairs(&old.graph)))
        {
            self.draft.layout = Layout::default();
        }
    }
}

fn names(graph: &NamedGraph) -> impl Iterator<Item = &String> {
    graph.vertices.iter().map(|vertex| &vertex.name)
}

fn pairs(graph: &NamedGraph) -> impl Iterator<Item = (u32, u32)> {
    graph.edges.iter().map(Edge::pair)
}
