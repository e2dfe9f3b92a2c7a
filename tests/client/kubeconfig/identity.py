"""Who the apiserver takes us for, and who it takes kubectl for with the same kubeconfig."""

import asyncio
import json
import ssl
import subprocess

from hollownode.client.client import Client, decode
from hollownode.client.kubeconfig import load_config
from hollownode.client.transport.tls import load_pair

ACCOUNT = "system:serviceaccount:default:"
REVIEWS = "/apis/authentication.k8s.io/v1/selfsubjectreviews"


def admin_files(sandbox):
    return {
        "client-certificate": str(sandbox.directory / "admin.crt"),
        "client-key": str(sandbox.directory / "admin.key"),
    }


def serving(pair):
    load_pair(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), pair)
    return context


async def user_info(client):
    return decode(await client.send("POST", REVIEWS, {}))["status"]["userInfo"]


async def user_of(client):
    return (await user_info(client))["username"].removeprefix(ACCOUNT)


async def user_with(config):
    async with Client(config) as client:
        return await user_of(client)


async def whoami(path=None, context=None):
    return await user_with(load_config(path and str(path), context))


async def becomes(client, name):
    async with asyncio.timeout(30):
        while await user_of(client) != name:
            await asyncio.sleep(0.05)


async def stays(client, name):
    for _ in range(5):
        assert await user_of(client) == name
        await asyncio.sleep(0.05)


def run_kubectl(sandbox, path, *args, **options):
    command = [sandbox.kubectl, "--kubeconfig", path, *args]
    return subprocess.run(command, capture_output=True, text=True, **{"stdin": subprocess.DEVNULL} | options)


def kubectl_info(sandbox, path, **options):
    done = run_kubectl(sandbox, path, "auth", "whoami", "-o", "json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["status"]["userInfo"]


def kubectl_user(sandbox, path, **options):
    return kubectl_info(sandbox, path, **options)["username"].removeprefix(ACCOUNT)


def kubectl_refusal(sandbox, path, **options):
    done = run_kubectl(sandbox, path, "auth", "whoami", **options)
    assert done.returncode != 0, done.stdout
    return done.stderr
