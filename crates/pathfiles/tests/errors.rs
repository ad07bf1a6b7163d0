//! Files that are opened by their paths, and the kind and the line of each error.

use std::{fs, path::PathBuf};

use pathfiles::{Error, ErrorKind::*, Options, open_graph, open_grid, open_town, towns::Mode};

fn file(name: &str, bytes: &[u8]) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn an_error_has_its_kind_and_its_line() {
    type Open = fn(&[u8], Options) -> Option<Error>;
    let grid: Open = |bytes, options| open_grid(file("refused", bytes), &options).err();
    let graph: Open = |bytes, options| open_graph(file("refused", bytes), &options).err();
    let town: Open = |bytes, _| open_town(file("refused", bytes), Mode::Car).err();
    #[rustfmt::skip]
    let cases: [(Open, &[u8], &str, _, _); 15] = [
        (grid, b" \n", "", Empty, None),
        (grid, b"1,2\n3,-4", "", Malformed, Some(2)),
        (grid, &[b'.'; 5000], "", TooLarge, Some(1)),
        (grid, b"fourways grid 2\nsize 2x1\nsymbols\n..\n", "", CutOff, None),
        (grid, b"S#G", "from=1,0", BadEnd, None),
        (grid, b"S.G", "format=edges", BadOption, None),
        (grid, b"S.G", "pixels=2", BadOption, None),
        (grid, b"{\"layers\": [{\"type\": \"tilelayer\",\n\"data\": [1,", "", CutOff, Some(2)),
        (graph, b"# nothing", "", Empty, None),
        (graph, b"A B 1\nB C", "", Malformed, Some(2)),
        (graph, b"3 3\n1 2 5\n2 3 5", "", CutOff, Some(1)),
        (graph, b"from,to\nA,B", "columns=from,by", BadOption, None),
        (graph, b"A B 1", "format=boxes", BadOption, None),
        (town, b"<osm><node id='1' lat='0' lon='0'/>", "", CutOff, None),
        (town, b"A B 1", "", Unsupported, None),
    ];
    for (open, bytes, setting, kind, line) in cases {
        let error = open(bytes, setting.parse().unwrap_or_default()).expect("it is refused");
        assert_eq!((error.kind(), error.place().map(|place| place.line)), (kind, line), "{error}");
    }
    assert_eq!(open_grid("no such file", &Options::default()).unwrap_err().kind(), Io);
}

#[test]
fn a_binary_file_is_named_by_its_bytes() {
    let cases: [(&[u8], _); 5] = [
        (b"\xff\xd8\xffS.G", "picture"),
        (b"\x1f\x8b\x08S.G", "gzip"),
        (b"PK\x03\x04S.G", "zip"),
        (b"\0\0\0\x0d\x0a\x09OSMHeader", "OpenStreetMap"),
        (b"S.G\0", "not text"),
    ];
    for (bytes, name) in cases {
        let (path, options) = (file("binary.txt", bytes), Options::default());
        for error in
            [open_grid(&path, &options).unwrap_err(), open_graph(&path, &options).unwrap_err()]
        {
            assert!(error.kind() == Unsupported && error.to_string().contains(name), "{error}");
        }
    }
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let text = "\u{feff}Malmö Łódź 3";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let graph = open_graph(file("marked.txt", &bytes), &Options::default()).unwrap().graph;
        assert_eq!([graph.name(0), graph.name(1)], ["Malmö", "Łódź"]);
    }
}
