//! Serves `dist/` on loopback, and rebuilds a draft when a page is loaded after an edit.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::{Component, Path},
    sync::Mutex,
    thread,
    time::SystemTime,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use walkdir::WalkDir;

use crate::{site, tools, vendor};

const SOURCES: [&str; 3] = ["crates", "maps", "www"];
const TEXT: &str = "text/plain; charset=utf-8";

pub fn run(port: u16, draft: Option<site::Options>) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("could not listen on port {port}; choose another with --port"))?;
    let draft = draft.map(Draft::build).transpose()?;
    println!("Serving http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    if draft.is_some() {
        println!("Reload a page to see an edit. To publish the site, use `cargo xtask build`.");
    }
    let dist = tools::root().join("dist");
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up is no error of the server's.
            scope.spawn(|| answer(stream, &dist, draft.as_ref()).ok());
        }
    });
    Ok(())
}

struct Draft {
    url: Option<String>,
    /// The last edit that `dist/` reflects.
    built: Mutex<Option<SystemTime>>,
}

impl Draft {
    fn build(options: site::Options) -> Result<Self> {
        let built = Mutex::new(last_edit());
        site::publish(&options)?;
        Ok(Self { url: options.url, built })
    }

    fn refresh(&self) -> Result<()> {
        let mut built = self.built.lock().expect("no build panics");
        let edited = last_edit();
        if *built != edited {
            // In a new process, since the figures that fill in the pages are compiled into xtask.
            let url = self.url.iter().flat_map(|url| ["--url", url]);
            tools::run(tools::cargo("xtask build --draft").args(url))?;
            *built = edited;
        }
        Ok(())
    }
}

fn last_edit() -> Option<SystemTime> {
    let entries = SOURCES.iter().flat_map(|folder| {
        let all = WalkDir::new(tools::root().join(folder)).into_iter();
        all.filter_entry(|entry| entry.file_name() != "node_modules")
    });
    entries.filter_map(|entry| entry.ok()?.metadata().ok()?.modified().ok()).max()
}

/// Answers one request, and closes the connection.
fn answer(mut stream: TcpStream, dist: &Path, draft: Option<&Draft>) -> Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let mut request = head.first().context("no request")?.split(' ');
    let (method, address) = (request.next(), request.next().context("no address")?);
    let (status, kind, mut body) = find(address, dist, draft);

    // A finished site is compressed as a host would do it, so that its loading can be measured.
    let takes_gzip = head.iter().any(|line| {
        line.to_ascii_lowercase().starts_with("accept-encoding:") && line.contains("gzip")
    });
    let mut encoding = "";
    // Python would take longer to compress than to send.
    let is_left = ["image/webp", "image/jpeg", "font/woff2"].contains(&kind)
        || vendor::is_python(address.trim_start_matches('/'));
    if draft.is_none() && takes_gzip && !is_left {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&body)?;
        (body, encoding) = (gzip.finish()?, "Content-Encoding: gzip\r\n");
    }
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n{encoding}Connection: close\r\n\r\n",
        body.len()
    );
    let body = if method == Some("HEAD") { &[][..] } else { &body };
    Ok(stream.write_all(&[head.as_bytes(), body].concat())?)
}

/// The status, media type and body for an address.
fn find(
    address: &str,
    dist: &Path,
    draft: Option<&Draft>,
) -> (&'static str, &'static str, Vec<u8>) {
    let path = address.split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = if path.is_empty() { "index.html" } else { path };
    if path.ends_with(".html") && draft.is_some_and(|draft| draft.refresh().is_err()) {
        return ("500 Internal Server Error", TEXT, "The build failed: see the terminal.".into());
    }
    let is_inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    match is_inside.then(|| fs::read(dist.join(path))) {
        Some(Ok(body)) => ("200 OK", media_type(path), body),
        _ => ("404 Not Found", TEXT, "There is no such file in dist/.".into()),
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("webp") => "image/webp",
        Some("jpg") => "image/jpeg",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("txt") => TEXT,
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_served() {
        let www = tools::root().join("www");
        let found = |address| find(address, &www, None);
        assert_eq!(found("/?page=maze").2, fs::read(www.join("index.html")).unwrap());
        assert_eq!(found("/root/embed.js").1, "text/javascript");
        for address in ["/../Cargo.toml", "/root/../../Cargo.toml", "/root", "/absent.html"] {
            assert_eq!(found(address).0, "404 Not Found", "{address}");
        }
    }
}
