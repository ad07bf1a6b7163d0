//! The binary format, in which extracts of whole cities come.

use std::{error::Error, io::Cursor};

use osmpbf::{BlobDecode, BlobReader, Element, PrimitiveBlock, RelMemberType};

use crate::towns::{
    Extract, Refusal,
    restrictions::{Member, Relation},
    tags::Tags,
};

const UNDERSTOOD: [&str; 3] = ["OsmSchema-V0.6", "DenseNodes", "LocationsOnWays"];

pub(crate) struct Pbf {
    blobs: BlobReader<Cursor<Vec<u8>>>,
    blocks_read: usize,
}

impl Pbf {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { blobs: BlobReader::new(Cursor::new(bytes)), blocks_read: 0 }
    }

    /// Reads one block, and returns whether there was none left.
    pub fn advance(&mut self, extract: &mut Extract) -> Result<bool, Refusal> {
        let Some(blob) = self.blobs.next() else { return Ok(true) };
        self.blocks_read += 1;
        let damaged = |cause: &dyn Error| Refusal::Damaged {
            place: format!("in block {}", self.blocks_read),
            cause: cause.to_string(),
        };
        match blob.map_err(|cause| damaged(&cause))?.decode().map_err(|cause| damaged(&cause))? {
            BlobDecode::OsmData(block) => {
                read(&block, extract).map_err(|cause| damaged(&*cause))?
            }
            BlobDecode::OsmHeader(header) => {
                let mut features = header.required_features().iter();
                if let Some(unknown) =
                    features.find(|feature| !UNDERSTOOD.contains(&feature.as_str()))
                {
                    return Err(Refusal::Unsupported(unknown.clone()));
                }
            }
            BlobDecode::Unknown(_) => {}
        }
        Ok(false)
    }
}

fn read(block: &PrimitiveBlock, extract: &mut Extract) -> Result<(), Box<dyn Error>> {
    let mut tags = Vec::new();
    for element in block.elements() {
        tags.clear();
        let (id, lat, lon) = match element {
            Element::Node(node) => {
                tags.extend(node.tags());
                (node.id(), node.lat(), node.lon())
            }
            Element::DenseNode(node) => {
                tags.extend(node.tags());
                (node.id(), node.lat(), node.lon())
            }
            Element::Way(way) => {
                for (id, place) in way.refs().zip(way.node_locations()) {
                    extract.add_point(id, place.lat(), place.lon())?;
                }
                tags.extend(way.tags());
                extract.add_way(way.id(), way.refs(), Tags(&tags));
                continue;
            }
            Element::Relation(relation) => {
                let members = relation.members().filter_map(|member| {
                    let kind = match member.member_type {
                        RelMemberType::Node => "node",
                        RelMemberType::Way => "way",
                        RelMemberType::Relation => "relation",
                    };
                    Member::new(member.role().ok()?, kind, member.member_id)
                });
                tags.extend(relation.tags());
                extract.relations.extend(Relation::new(relation.id(), Tags(&tags), members));
                continue;
            }
        };
        extract.add_point(id, lat, lon)?;
        extract.tag_point(id, Tags(&tags));
    }
    Ok(())
}
