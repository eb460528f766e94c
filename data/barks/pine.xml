<!-- Scots pine: grey plates that flake to orange, between dark fissures. -->
<bark pattern="plated" count="11" stretch="3.2" furrow_width="0.42" depth="0.016" color="#5e5752"
      second_color="#6b4e3b" dark_color="#291e18" lichen="0.04"/>
