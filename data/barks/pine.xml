<!-- Scots pine: grey plates that flake to orange, between dark fissures. -->
<bark pattern="plated" count="9" stretch="2.8" furrow_width="0.34" depth="0.016" color="#7d6e64"
      second_color="#8f5e3e" dark_color="#291e18" lichen="0.04"/>
