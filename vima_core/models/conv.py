"""The convolution block of both vision networks."""

from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval


class Conv(nn.Module):
    def __init__(
        self, inputs: int, outputs: int, stride: int = 1, kernel: int = 3, dilation: int = 1
    ) -> None:
        super().__init__()
        padding = (kernel - 1) // 2 * dilation
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
        self.norm: nn.Module = nn.BatchNorm2d(outputs)

    def forward(self, features: Tensor) -> Tensor:
        normed: Tensor = self.norm(self.conv(features))
        return normed.relu_()


def fold_norms(model: nn.Module) -> None:
    """Merge each batch norm into its convolution. The model can then only infer."""
    for block in model.eval().modules():
        if isinstance(block, Conv) and isinstance(block.norm, nn.BatchNorm2d):
            block.conv, block.norm = fuse_conv_bn_eval(block.conv, block.norm), nn.Identity()
