"""Builds and serves a page on the npm tarball with each bundler, unconfigured, and opens it in Chromium."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from test_packages import ROOT, run

APP = """
import { load } from "tenpai";
import { loadTable, Table } from "tenpai/table";

load().then(async (engine) => {
  await loadTable({ engine });
  const answers = [engine.score("3345789m456789p", { win: "3m" }).points, new Table({ seed: 1 }).legal()[0]];
  document.body.innerHTML = `<output>${answers}</output>`;
});
"""
FILES = f"{sys.executable} -m http.server --bind 127.0.0.1 --directory dist {{port}}"
VITE = ("src/index.js", ["vite --host 127.0.0.1 --port {port}", f"vite build && {FILES}"])
ESBUILD = "esbuild main=src/index.js --bundle --outdir=dist"
WEBPACK = "webpack serve --mode development --static dist --host 127.0.0.1 --port {port}"
# The packages, the page's script, and the commands that serve it in development and as a build.
BUNDLERS = {
    "vite@6": VITE,
    "vite@7": VITE,
    "esbuild@0.25": (
        "main.js",
        [
            f"{ESBUILD} --watch=forever --servedir=dist --serve=127.0.0.1:{{port}}",
            f"{ESBUILD} --minify && {FILES}",
        ],
    ),
    "webpack@5 webpack-cli@6 webpack-dev-server@5": (
        "main.js",
        [WEBPACK, f"webpack --mode production && {FILES}"],
    ),
}


@contextmanager
def serving(command, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    shell = f"PATH=$PWD/node_modules/.bin:$PATH; {command.format(port=address[1])}"
    server = subprocess.Popen(shell, shell=True, cwd=folder, stdin=subprocess.PIPE, start_new_session=True)
    try:
        while True:
            assert server.poll() is None, f"{command} ended"
            with socket.socket() as probe:
                if probe.connect_ex(address) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{address[1]}/"
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGKILL)
        server.communicate()


@pytest.mark.parametrize("bundler", BUNDLERS)
def test_a_page_runs_in_development_and_as_a_build(bundler, tmp_path):
    script, commands = BUNDLERS[bundler]
    for folder in ("src", "dist"):
        (tmp_path / folder).mkdir()
    (tmp_path / "src/index.js").write_text(APP)
    for page in ("index.html", "dist/index.html"):
        (tmp_path / page).write_text(f'<!doctype html><body><script type="module" src="{script}"></script>')
    (tmp_path / "package.json").write_text('{"type": "module"}')
    tarball = run("npm", "pack", "--silent", ROOT / "js", cwd=tmp_path).strip()
    run("npm", "install", "--no-audit", "--no-fund", f"./{tarball}", *bundler.split(), cwd=tmp_path)
    for command in commands:
        with serving(command, tmp_path) as url:
            assert run("node", "tests/packages/page_text.mjs", url, cwd=ROOT) == "1000,discard 5m\n", command
