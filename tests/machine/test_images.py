import pytest

from hollownode.machine.images import Image, ImageStore
from hollownode.profile.loading import load_profile
from hollownode.profile.references import parse_reference

DIGEST = "sha256:" + "a" * 64


@pytest.mark.parametrize(
    ("name", "full"),
    [
        ("nginx", "docker.io/library/nginx:latest"),
        ("bitnami/redis:7", "docker.io/bitnami/redis:7"),
        ("index.docker.io/nginx:1.27", "docker.io/library/nginx:1.27"),
        ("localhost/app", "localhost/app:latest"),
        ("registry:5000/a/b__c:V1", "registry:5000/a/b__c:V1"),
        ("[::1]:5000/app:1", "[::1]:5000/app:1"),
        (f"nginx:1@{DIGEST}", f"docker.io/library/nginx@{DIGEST}"),
    ],
)
def test_names_are_normalised(name, full):
    assert str(parse_reference(name)) == full


@pytest.mark.parametrize(
    "name", ["", "Nginx", "a b", "nginx:", "a//b", "nginx@sha256:1", "https://a/b", "é", "a" * 600]
)
def test_bad_names_are_refused(name):
    with pytest.raises(ValueError, match="invalid reference format"):
        parse_reference(name)


def test_sizes_come_from_the_profile_by_tag_then_repository_and_else_from_the_name():
    store = ImageStore(sizes={"docker.io/library/app:2": 2, "docker.io/library/app": 1})
    assert [store.resolve(name).size for name in ("app:1", "app:2")] == [1, 2]
    assert store.resolve("other") == ImageStore().resolve("docker.io/library/other:latest")
    assert 5e6 < store.resolve("other").size < 200e6


def test_a_pulled_image_is_found_by_tag_and_by_digest():
    store = ImageStore()
    assert store.find("nginx") is None
    store.add(image := store.resolve("nginx"), 0)
    assert image.names[0].startswith("docker.io/library/nginx@sha256:")
    assert store.find("nginx:latest") == store.find(image.names[0]) == image


def test_the_status_lists_the_largest_images_with_five_names_at_most():
    store = ImageStore(Image(tuple(f"r.io/i{size}:{tag}" for tag in range(7)), size) for size in (2, 3, 1))
    assert [(len(one["names"]), one["sizeBytes"]) for one in store.status(2)] == [(5, 3), (5, 2)]
    assert len(store.status(-1)) == 3


def test_garbage_collection_takes_the_least_recently_used_and_spares_the_rest():
    store = ImageStore()
    last_used = {"pause": 0, "running": 1, "newer": 3, "oldest": 2, "fresh": 950}
    for name, moment in last_used.items():
        store.add(Image((f"r.io/{name}:1",), 10), moment)
    in_use = [store.find("r.io/running:1")]
    assert store.collect_garbage(5, in_use, 1000) == 10
    assert store.find("r.io/oldest:1") is None
    assert store.collect_garbage(100, in_use, 1000) == 10
    assert [name for name in last_used if store.find(f"r.io/{name}:1")] == ["pause", "running", "fresh"]


NGINX = ["nginx", "library/nginx", "docker.io/nginx", "docker.io/library/nginx", "index.docker.io/nginx"]


@pytest.mark.parametrize(
    ("key", "pulled", "applies"),
    [
        *((key, "nginx:1.27", True) for key in NGINX),
        *((f"{key}:1.27", "docker.io/nginx:1.27", True) for key in NGINX),
        ("nginx:latest", "nginx", True),
        ("nginx:latest", "nginx:1.27", False),
        ("nginx:1.27", f"nginx:1.27@{DIGEST}", True),
        (f"nginx:1.27@{DIGEST}", f"nginx@{DIGEST}", True),
        (f"nginx@{DIGEST}", "nginx", False),
        ("localhost:5000/app", "localhost:5000/app:2", True),
        ("Registry/app", "Registry/app:2", True),
        ("quay.io/nginx", "nginx", False),
    ],
)
@pytest.mark.parametrize("size", [0, 7])
def test_any_spelling_gives_an_image_its_size(key, pulled, applies, size):
    sizes = load_profile("minimal", [f"imageSizes.{key}={size}"]).image_sizes
    assert (ImageStore(sizes=sizes).resolve(pulled).size == size) == applies


@pytest.mark.parametrize("listed", NGINX)
def test_an_image_that_the_node_boots_with_is_found_however_it_is_listed(listed):
    store = ImageStore([image := Image(("<none>@<none>", f"{listed}:1.27"), 5)])
    assert store.find("nginx:1.27") == image
    store.collect_garbage(5, [], 1000)
    assert store.find("nginx:1.27") is None
